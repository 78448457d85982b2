<script setup lang="ts">
import { computed, ref } from 'vue';
import type { OwnGroup } from '../../../shared/groups/colouring.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { runTitles, useFinishedRuns } from '../../figures/runs.ts';
import { api } from '../../state/api.ts';
import { notify } from '../../state/notices.ts';

const props = defineProps<{ run: string }>();
const emit = defineEmits<{ take: [groups: OwnGroup[]]; close: [] }>();

const runs = useFinishedRuns();
const others = computed(() =>
  runTitles((runs.value ?? []).filter(({ run, view }) => view && run !== props.run)),
);
const chosen = ref<string>();
const from = computed(() => chosen.value ?? Object.keys(others.value)[0]);

async function take(): Promise<void> {
  const { groups, notes } = await api('runs.carryGroups', { run: props.run, from: from.value });
  if (groups.length === 0) throw new Error('That run has no groups of yours.');
  if (notes.length) notify({ kind: 'done', text: notes.join(' ') });
  emit('take', groups);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Take the groups of another run" @close="emit('close')">
    <div v-if="from" class="fields">
      <ChoiceField label="Run" :model-value="from" :options="others" @update:model-value="chosen = $event" />
    </div>
    <p v-else-if="runs" class="muted">There is no other run.</p>
    <template #actions
      ><button class="primary" :disabled="!from" @click="take">Take its groups</button></template
    >
  </ModalDialog>
</template>
