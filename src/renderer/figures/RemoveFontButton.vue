<script setup lang="ts">
import { ref } from 'vue';
import { fontUses } from '../../shared/api/font-uses.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

/** `figure` is the one that is open, which is given another font on `removing`. */
const props = defineProps<{ font: string; figure: string }>();
const emit = defineEmits<{ removing: [] }>();

const warning = ref<string | null>(null);
const { busy, during } = useBusy();

async function remove(): Promise<void> {
  const name = props.font;
  warning.value = null;
  emit('removing');
  await api('figures.removeFont', { name });
  notify({ kind: 'done', text: `Removed ${name}. It can be restored under Deleted.` });
  await refresh();
}

const ask = (): Promise<void> =>
  during(async () => {
    warning.value = await fontUses(api, props.font, props.figure);
    if (!warning.value) await remove();
  });
</script>

<template>
  <button :disabled="busy" @click="ask">Remove this font</button>
  <ModalDialog v-if="warning" :title="`Remove ${font}?`" @close="warning = null">
    <p class="warning">{{ warning }}</p>
    <template #actions><button class="primary danger" @click="remove">Remove it</button></template>
  </ModalDialog>
</template>
