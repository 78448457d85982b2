<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Replies } from '../../shared/api/contract.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import type { SupplementSummary } from '../../shared/api/supplements.ts';
import { InputError } from '../../shared/errors.ts';
import { describeRun } from '../../shared/reporting/run.ts';
import { inputsOf } from '../../shared/sources/index.ts';
import {
  describeFound,
  describeMissing,
  describeOpening,
  describeProgress,
} from '../../shared/supplements/describe.ts';
import { formatCount, formatDate } from '../../shared/wording.ts';
import FactList from '../components/FactList.vue';
import FileButton from '../components/FileButton.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ file: FileReference; summary: SupplementSummary }>();
defineEmits<{ close: [] }>();

const router = useRouter();
const { busy, during } = useBusy();
const inputs = shallowRef(props.summary.inputs);
const missing = computed(() => describeMissing(inputs.value));
const state = shallowRef<Replies['supplements.wait']>();
const facts = computed(() => ({
  Method: describeRun(props.summary),
  Languages: formatCount(props.summary.size),
  Made: `${formatDate(props.summary.created)}, with Stammbaum ${props.summary.version}`,
  Inputs: describeFound(inputs.value),
}));
let named: FileReference[] = [];
let closed = false;
onUnmounted(() => (closed = true));

function attempt(action: () => Promise<void>): Promise<void> {
  return during(action).catch((error) => {
    state.value = undefined;
    if (!closed) throw error;
  });
}

async function lookIn(files: ChosenFile[]): Promise<void> {
  const added = await Promise.all(files.map(({ file }) => upload(file)));
  const all = inputsOf(props.summary.method).kind === 'document' ? added : [...named, ...added];
  inputs.value = (await api('supplements.inspect', { file: props.file, inputs: all })).inputs;
  named = all;
  if (missing.value)
    throw new InputError('The files were read, but they do not hold everything that the run used.');
}

async function rerun(): Promise<void> {
  state.value = { progress: 0, secondsLeft: null, verdict: null };
  const { ticket, ...summary } = await api('supplements.rerun', { file: props.file, inputs: named });
  inputs.value = summary.inputs;
  if (!ticket) state.value = undefined;
  while (ticket && !state.value!.verdict) {
    if (closed) await api('supplements.cancel', { ticket });
    state.value = await api('supplements.wait', { ticket, milliseconds: 400 });
  }
}

async function open(): Promise<void> {
  const opened = await api('supplements.open', { file: props.file });
  if (!opened.added) notify({ kind: 'done', text: describeOpening(opened) });
  await router.push(`/runs/${opened.run}`);
}
</script>

<template>
  <ModalDialog :title="summary.name" @close="$emit('close')">
    <FactList :facts />
    <div v-if="missing" class="stack close">
      <p class="warning missing">{{ missing }} The run opens all the same, but cannot be repeated.</p>
      <div>
        <FileButton multiple :disabled="busy" @chosen="attempt(() => lookIn($event))"
          >Choose the missing files</FileButton
        >
      </div>
    </div>
    <p v-else-if="!state" class="muted">
      A rerun computes everything again from the inputs, and adds nothing to your library.
    </p>
    <div v-if="state" role="status" class="stack close">
      <template v-if="state.verdict">
        <p :class="['verdict', { problem: !state.verdict.matches }]">{{ state.verdict.lines[0] }}</p>
        <p class="muted">{{ state.verdict.lines.slice(1).join(' ') }}</p>
      </template>
      <template v-else>
        <progress :value="state.progress" aria-label="Progress of the rerun" />
        <p class="muted">{{ describeProgress(state) }}</p>
      </template>
    </div>
    <template #actions>
      <button :disabled="busy || missing !== ''" @click="attempt(rerun)">Rerun</button>
      <button class="primary" :disabled="busy" @click="attempt(open)">Open</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
}
.missing {
  overflow-wrap: anywhere;
}
.verdict {
  font-weight: 600;
}
</style>
