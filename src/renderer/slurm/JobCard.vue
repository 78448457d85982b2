<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue';
import type { SlurmSetup } from '../../shared/api/slurm.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import {
  CARRYING_STEPS,
  describeCollection,
  describeJob,
  describeSubmission,
  isQueued,
  isResultFile,
  jobRemarks,
  needsSubmitting,
  pollMilliseconds,
  type JobState,
} from '../../shared/slurm/state.ts';
import { messageOf } from '../../shared/errors.ts';
import FileButton from '../components/FileButton.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ run: string; setup: SlurmSetup }>();
defineEmits<{ change: [] }>();

const state = shallowRef<JobState>();
const problem = ref('');
const tasks = computed(() => state.value?.tasks ?? []);
const hasResults = computed(() => tasks.value.some(({ trained }) => trained));
const { busy, during } = useBusy();

// Slurm and the job's folder change without the library, so they are asked on their own clock.
let timer: ReturnType<typeof setTimeout> | undefined;
let turn = 0;
async function look(since = Date.now()): Promise<void> {
  const [mine, asked] = [++turn, Date.now()];
  clearTimeout(timer);
  const answer = await api('slurm.state', { run: props.run }).catch(messageOf);
  if (mine !== turn) return;
  [state.value, problem.value] =
    typeof answer === 'string' ? [undefined, answer] : [answer, answer.problem ?? ''];
  timer = setTimeout(() => look(since), pollMilliseconds(asked - since, Date.now() - asked));
}
void look();
onUnmounted(() => {
  turn++;
  clearTimeout(timer);
});

async function submit(): Promise<void> {
  notify({ text: describeSubmission(await api('slurm.submit', { run: props.run })), kind: 'done' });
  await look();
}

async function stop(): Promise<void> {
  await api('slurm.cancel', { run: props.run });
  await look();
}

async function collect(from?: FileReference[]): Promise<void> {
  const collection = await api('slurm.collect', { run: props.run, from });
  const { notes } = collection;
  notify({
    text: [describeCollection(collection), ...notes].join('\n'),
    kind: notes.length ? 'warning' : 'done',
  });
  await refresh();
}

async function collectChosen(chosen: ChosenFile[]): Promise<void> {
  const from: FileReference[] = [];
  for (const { file } of chosen) if (isResultFile(file.name)) from.push(await upload(file));
  if (from.length === 0)
    throw new Error('That folder has no results. Choose the one named results, inside the job.');
  await collect(from);
}
</script>

<template>
  <section class="card stack close" aria-label="Cluster job">
    <div class="row">
      <h2 class="grow">Cluster job</h2>
      <button v-if="tasks.some(isQueued)" :disabled="busy" @click="during(stop)">Stop the tasks</button>
      <button v-else :disabled="busy" @click="$emit('change')">Change…</button>
      <button v-if="setup.slurm && tasks.some(needsSubmitting)" :disabled="busy" @click="during(submit)">
        Submit what is missing
      </button>
      <FileButton
        folder
        :primary="!setup.slurm"
        :disabled="busy"
        @chosen="during(() => collectChosen($event))"
      >
        Collect from a folder…
      </FileButton>
      <button v-if="hasResults" class="primary" :disabled="busy" @click="during(collect)">Collect</button>
    </div>
    <p v-if="state && (setup.slurm || hasResults)" role="status">{{ describeJob(state) }}</p>
    <p v-for="remark in state ? jobRemarks(state) : []" :key="remark" class="muted small">{{ remark }}</p>
    <p v-if="problem" class="problem">{{ problem }}</p>
    <p class="muted">
      The job is in <span class="address">{{ setup.folder }}</span>
    </p>
    <ol v-if="!setup.slurm || state?.problem">
      <li v-for="step in CARRYING_STEPS" :key="step">{{ step }}</li>
    </ol>
  </section>
</template>

<style scoped>
ol {
  margin: 0;
  padding-left: 20px;
}
</style>
