<script setup lang="ts" generic="Side extends string">
import { shallowRef } from 'vue';
import { formatCount } from '../../shared/wording.ts';
import CheckList from '../components/CheckList.vue';
import ModalDialog from '../components/ModalDialog.vue';
import type { Choosable } from './actions.ts';

/** `side` is what the items are, such as "languages". */
const props = defineProps<{ side: Side; items: Choosable[] }>();
const emit = defineEmits<{ close: []; choose: [side: Side, isOut: (index: number) => boolean] }>();

const all = props.items.map(({ label, name, detail }) => ({ id: label, name, detail }));
const chosen = shallowRef(props.items.filter(({ excluded }) => !excluded).map(({ label }) => label));

function apply(): void {
  const used = new Set(chosen.value);
  emit('close');
  emit('choose', props.side, (k) => !used.has(all[k].id));
}
</script>

<template>
  <ModalDialog :title="`The ${side} that runs use`" @close="$emit('close')">
    <CheckList v-model="chosen" :label="side" :items="all" />
    <template #actions
      ><button class="primary" @click="apply">Use {{ formatCount(chosen.length) }}</button></template
    >
  </ModalDialog>
</template>
