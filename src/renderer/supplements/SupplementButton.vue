<script setup lang="ts">
import { Package } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Run } from '../../shared/runs/run.ts';
import type { ViewChange } from '../../shared/runs/view.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import { fileNameOf } from '../../shared/supplements/privacy.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { save } from '../state/files.ts';
import { notify } from '../state/notices.ts';

/** `view` is the one on the screen. */
const props = defineProps<{ run: Run; view?: ViewChange }>();

const asking = ref(false);
const inputs = ref(false);
const { busy, during } = useBusy();
const needed = computed(() => inputsOf(props.run.method));

function ask(): void {
  [asking.value, inputs.value] = [true, false];
}

async function write(): Promise<void> {
  const { run, view } = props;
  const { bytes, notes } = await api('supplements.save', {
    ...view,
    run: run.run,
    inputs: inputs.value,
  });
  if (!asking.value) return;
  await save(`${fileNameOf(run.name)}-supplement.zip`, bytes);
  for (const text of notes) notify({ kind: 'warning', text });
  asking.value = false;
}
</script>

<template>
  <button type="button" @click="ask"><Package :size="15" />Supplement</button>
  <ModalDialog v-if="asking" title="Save a supplement" @close="asking = false">
    <p>
      One zip for a journal, with this run's settings, results and figures, a methods paragraph and its
      references. Anyone with Stammbaum can open it, and repeat the run.
    </p>
    <label v-if="needed.kind !== 'file'" class="option">
      <input v-model="inputs" type="checkbox" />
      <span>
        <strong>Include the {{ needed.kind === 'document' ? needed.noun : 'texts' }}</strong>
        <span class="muted">
          Only if you may share {{ needed.kind === 'document' ? 'it' : 'them' }}. Otherwise the zip has
          fingerprints (hashes), by which a reader's own copy is recognised.
        </span>
      </span>
    </label>
    <template #actions>
      <button class="primary" :disabled="busy" @click="during(write)">{{ busy ? 'Saving…' : 'Save' }}</button>
    </template>
  </ModalDialog>
</template>
