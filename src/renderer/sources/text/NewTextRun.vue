<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Request } from '../../../shared/api/contract.ts';
import { EXPERIMENT_NAMES, EXPERIMENTS } from '../../../shared/sources/experiment/experiments.ts';
import { ENGINE_TITLES } from '../../../shared/sources/text/engines.ts';
import {
  PRESET_NAMES,
  PRESETS,
  type NetworkSettings,
  type Preset,
} from '../../../shared/sources/text/settings.ts';
import { plural } from '../../../shared/wording.ts';
import CheckList from '../../components/CheckList.vue';
import ChoiceField from '../../components/ChoiceField.vue';
import DropZone from '../../components/DropZone.vue';
import FormField from '../../components/FormField.vue';
import ScreenHeader from '../../components/ScreenHeader.vue';
import AddTexts from '../../corpora/AddTexts.vue';
import { api } from '../../state/api.ts';
import { useForm } from '../../state/form.ts';
import { useQuery } from '../../state/library.ts';
import NetworkSettingsForm from './NetworkSettingsForm.vue';
import PresetOption from './PresetOption.vue';

const corpora = useQuery(() => api('corpora.list'));
const items = computed(() =>
  (corpora.value ?? []).map(({ corpus, name, label, collection, tags }) => ({
    id: corpus,
    name,
    detail: [label, collection, tags].filter(Boolean).join(' · '),
  })),
);
const chosen = shallowRef<string[]>([]);
const adder = useTemplateRef('adder');

const TASKS = {
  tree: ['A tree, from networks', 'Languages that a network often confuses are close.'],
  ngram: [
    'A tree, from n-grams',
    'Languages that share runs of letters, always spelled in a-z, are close. It takes seconds, and does better on many families.',
  ],
  ...EXPERIMENTS,
} as const;
const TASK_TITLES = Object.fromEntries(Object.entries(TASKS).map(([task, [title]]) => [task, title]));
const task = ref<keyof typeof TASKS>('tree');
const experiment = computed(() => EXPERIMENT_NAMES.find((kind) => kind === task.value));
/** What is wrong with the number of texts chosen. */
const wanting = computed(() => {
  const count = chosen.value.length;
  if (task.value === 'control') return count !== 1 && 'Choose one.';
  return experiment.value ? count !== 2 && 'Choose two.' : count < 2 && 'Choose two or more.';
});
const bootstrap = ref('0');
const replicates = computed(() =>
  Object.fromEntries(
    [0, 100, 1000, Number(bootstrap.value)].map((count) => [count, count ? plural(count, 'time') : 'No']),
  ),
);
let lengths: Request<'runs.startNgrams'>['lengths'];

const preset = ref<Preset>('quick');
const changes = shallowRef<Partial<NetworkSettings>>({});
const ENGINES = { auto: 'The fastest', ...ENGINE_TITLES };
const engine = ref<keyof typeof ENGINES>('auto');
const seed = ref(1);
const name = ref('');

const estimateFor = (which: Preset): Request<'runs.estimate'> => ({
  preset: which,
  engine: engine.value,
  changes: changes.value,
  languages: chosen.value.length,
});

const router = useRouter();
const { from, extend } = router.currentRoute.value.query as Record<string, string | undefined>;
/** The run that is duplicated, whose view the new one has if it is made in the same way. */
let model: { task: keyof typeof TASKS; run: string; preset?: Preset } | undefined;

/** Every corpus is chosen to begin with or, when a run is duplicated, its corpora and settings. */
async function prefill(all: { id: string }[]): Promise<void> {
  const run = from ?? extend;
  const like = run ? await api('runs.get', { run }) : undefined;
  chosen.value = like?.languages.map(({ corpus }) => corpus!) ?? all.map(({ id }) => id);
  if (like?.method.source === 'ngram')
    [task.value, lengths, seed.value, model] = [
      'ngram',
      like.method.lengths,
      like.seed,
      { task: 'ngram', run: like.run },
    ];
  if (like?.method.source !== 'text' || extend) return;
  bootstrap.value = String(like.method.bootstrap);
  const usual = PRESETS[(preset.value = like.method.preset)];
  changes.value = Object.fromEntries(
    Object.entries(like.method.network).filter(
      ([key, value]) => value !== usual.network[key as keyof NetworkSettings],
    ),
  );
  [seed.value, name.value] = [like.seed, `${like.name} (copy)`];
  model = { task: 'tree', run: like.run, preset: like.method.preset };
}
watch(items, prefill, { once: true });
const { busy, submit } = useForm();

async function start({ submitter }: SubmitEvent): Promise<void> {
  const forSlurm = submitter?.getAttribute('name') === 'slurm';
  const request = {
    like: model?.task === task.value ? model.run : undefined,
    // Another preset comes with its own distance.
    distance: model?.preset && model.preset !== preset.value ? PRESETS[preset.value].distance : undefined,
    corpora: chosen.value,
    preset: preset.value,
    changes: changes.value,
    engine: engine.value,
    seed: seed.value,
    name: name.value.trim() || undefined,
  };
  const { run } = await (experiment.value
    ? api('runs.startExperiment', { ...request, kind: experiment.value })
    : task.value === 'ngram'
      ? api('runs.startNgrams', { ...request, lengths })
      : api(forSlurm ? 'slurm.startText' : 'runs.startText', {
          ...request,
          bootstrap: Number(bootstrap.value),
          parent: extend,
        }));
  await router.push(`/runs/${run}${forSlurm ? '?slurm' : ''}`);
}
</script>

<template>
  <DropZone @chosen="(...dropped) => adder!.addFiles(...dropped)">
    <form class="stack" @submit.prevent="submit(() => start($event))">
      <ScreenHeader
        :title="extend ? 'Add languages' : 'New run from texts'"
        :subtitle="
          extend
            ? 'The run keeps its languages and settings, and only the new pairs are trained.'
            : TASKS[task][1]
        "
      >
        <FormField v-model="name" label="Name" path="name" placeholder="Name (optional)" />
        <button class="primary" :disabled="busy || Boolean(wanting)">
          {{ busy ? 'Starting…' : 'Start' }}
        </button>
        <button v-if="task === 'tree'" name="slurm" :disabled="busy || Boolean(wanting)">
          Start on a cluster…
        </button>
      </ScreenHeader>
      <section class="card stack">
        <div class="row">
          <h2>Languages</h2>
          <span class="muted grow">{{ wanting || `${plural(chosen.length, 'text')} chosen` }}</span>
          <AddTexts ref="adder" @added="chosen = [...new Set([...chosen, ...$event])]" />
        </div>
        <CheckList v-if="items.length" v-model="chosen" label="Corpora" :items />
        <p v-else class="empty">Drop a text file for each language here, or pick from the built-in texts.</p>
      </section>
      <section v-if="!extend" class="card stack">
        <div class="row">
          <h2 class="grow">Method</h2>
          <ChoiceField v-model="task" label="Make" :options="TASK_TITLES" />
          <ChoiceField
            v-if="task === 'tree'"
            v-model="bootstrap"
            label="Resample the text"
            :options="replicates"
          />
          <ChoiceField v-if="task !== 'ngram'" v-model="engine" label="Engine" :options="ENGINES" />
        </div>
        <fieldset v-if="task !== 'ngram'" class="columns" aria-label="Preset">
          <PresetOption
            v-for="which in PRESET_NAMES"
            :key="which"
            v-model="preset"
            :preset="which"
            :request="experiment ? undefined : estimateFor(which)"
          />
        </fieldset>
        <details v-if="task !== 'ngram'" :open="Boolean(from)">
          <summary>All settings</summary>
          <NetworkSettingsForm v-model="changes" v-model:seed="seed" :preset />
        </details>
      </section>
    </form>
  </DropZone>
</template>
