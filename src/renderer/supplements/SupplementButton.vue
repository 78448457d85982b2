<script setup lang="ts">
import { Package } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Run, View } from '../../shared/runs/run.ts';
import { fileNameOf } from '../../shared/supplements/privacy.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { save } from '../state/files.ts';
import { notify } from '../state/notices.ts';

/** `view` is the one on the screen, if that may not be the run's own. */
const props = defineProps<{ run: Run; view?: View }>();

const asking = ref(false);
const inputs = ref(false);
const { busy, during } = useBusy();
const source = computed(() => props.run.method.source);
const losesSupport = computed(() => {
  const { method, view: own } = props.run;
  const { distance, linkage } = props.view ?? own;
  const tested = ('bootstrap' in method && method.bootstrap) || ('pivots' in method && method.pivots);
  return tested && (distance !== own.distance || linkage !== own.linkage);
});

function ask(): void {
  [asking.value, inputs.value] = [true, false];
}

async function write(): Promise<void> {
  const { run, view } = props;
  const { bytes, notes } = await api('supplements.save', {
    run: run.run,
    distance: view?.distance ?? undefined,
    linkage: view?.linkage,
    outgroup: view?.outgroup?.slice(),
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
    <label v-if="source !== 'matrix'" class="option">
      <input v-model="inputs" type="checkbox" />
      <span>
        <strong>Include the {{ source === 'syntax' ? 'table' : 'texts' }}</strong>
        <span class="muted">
          Only if you may share {{ source === 'syntax' ? 'it' : 'them' }}. Otherwise the zip has fingerprints
          (hashes), by which a reader's own copy is recognised.
        </span>
      </span>
    </label>
    <p v-if="losesSupport" class="warning">
      The supplement will be of the tree on the screen, which has no support values. Those belong to the run's
      own distance and tree.
    </p>
    <template #actions>
      <button class="primary" :disabled="busy" @click="during(write)">{{ busy ? 'Saving…' : 'Save' }}</button>
    </template>
  </ModalDialog>
</template>
