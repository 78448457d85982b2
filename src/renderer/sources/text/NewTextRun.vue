<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Request } from '../../../shared/api/contract.ts';
import type { Corpus } from '../../../shared/api/corpora.ts';
import { EXPERIMENT_NAMES, EXPERIMENTS } from '../../../shared/sources/experiment/experiments.ts';
import { SPELLING_NAMES, SPELLINGS, type Spelling } from '../../../shared/sources/ngram/spellings.ts';
import { chooseMethod, chooseSpelling } from '../../../shared/sources/text/choose-method.ts';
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
import MethodAdvice from './MethodAdvice.vue';
import NetworkSettingsForm from './NetworkSettingsForm.vue';
import PresetOption from './PresetOption.vue';

const listed = useQuery(() => api('corpora.list'));
/** The deleted corpora of the run that is duplicated or extended. They are shown, so that they can be unticked. */
const inherited = shallowRef<Corpus[]>([]);
const deleted = computed(() =>
  inherited.value.filter(({ corpus }) => !listed.value?.some((one) => one.corpus === corpus)),
);
const corpora = computed(() => listed.value && [...listed.value, ...deleted.value]);
const items = computed(() =>
  (corpora.value ?? []).map(({ corpus, name, label, script, native, collection, tags }) => ({
    id: corpus,
    name,
    detail: [
      deleted.value.some((one) => one.corpus === corpus) && 'deleted',
      script,
      native && 'own alphabet',
      label,
      collection,
      tags,
    ]
      .filter(Boolean)
      .join(' · '),
  })),
);
const chosen = shallowRef<string[]>([]);
const texts = computed(() => {
  const ids = new Set(chosen.value);
  return (corpora.value ?? []).filter(({ corpus }) => ids.has(corpus));
});
const adder = useTemplateRef('adder');

const TASKS = {
  tree: ['A tree, from networks', 'Languages that a network often confuses are close.'],
  ngram: [
    'A tree, from n-grams',
    'Languages that share runs of letters are close. It takes seconds, and does better across families and scripts.',
  ],
  ...EXPERIMENTS,
} as const;
const TASK_TITLES = Object.fromEntries(Object.entries(TASKS).map(([task, [title]]) => [task, title]));
/** Until the user picks one, or changes a setting of the networks, the texts' scripts decide. */
const picked = ref<keyof typeof TASKS>();
const task = computed({
  get: () => picked.value ?? (chooseMethod(texts.value).method === 'ngram' ? 'ngram' : 'tree'),
  set: (value) => (picked.value = value),
});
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
const spelling = ref<Spelling | 'auto'>('auto');
const spelt = computed(() => (spelling.value === 'auto' ? chooseSpelling(texts.value) : spelling.value));
const SPELLING_TITLES: Record<string, string> = {
  auto: 'To suit the scripts',
  ...Object.fromEntries(
    SPELLING_NAMES.map((which) => [
      which,
      SPELLINGS[which].name.replace(/^./, (first) => first.toUpperCase()),
    ]),
  ),
};

const preset = ref<Preset>('quick');
const changes = shallowRef<Partial<NetworkSettings>>({});
const ENGINES = { auto: 'The fastest', ...ENGINE_TITLES };
const engine = ref<keyof typeof ENGINES>('auto');
const seed = ref(1);
const name = ref('');
watch([preset, changes, engine, spelling], () => (picked.value ??= task.value));

const estimateFor = (which: Preset): Request<'runs.estimate'> => ({
  preset: which,
  engine: engine.value,
  changes: changes.value,
  languages: chosen.value.length,
});

const router = useRouter();
const { from, extend } = router.currentRoute.value.query as Record<string, string | undefined>;
/** The run that is duplicated, whose view the new one has if it is made in the same way. */
let model: { task: keyof typeof TASKS; run: string; preset?: Preset; spelling?: Spelling } | undefined;

/** Every corpus is chosen to begin with or, when a run is duplicated, its corpora and settings. */
async function prefill(all: { id: string }[]): Promise<void> {
  const run = from ?? extend;
  const like = run ? await api('runs.get', { run }) : undefined;
  chosen.value = like?.languages.map(({ corpus }) => corpus!) ?? all.map(({ id }) => id);
  const ids = new Set(all.map(({ id }) => id));
  inherited.value = await Promise.all(
    chosen.value.filter((id) => !ids.has(id)).map((corpus) => api('corpora.get', { corpus })),
  );
  if (like?.method.source === 'ngram') {
    spelling.value = like.method.spelling ?? 'letters';
    bootstrap.value = String(like.method.bootstrap ?? 0);
    [task.value, lengths, seed.value] = ['ngram', like.method.lengths, like.seed];
    model = { task: 'ngram', run: like.run, spelling: spelling.value };
  }
  if (like?.method.source !== 'text') return;
  task.value = 'tree';
  if (extend) return;
  bootstrap.value = String(like.method.bootstrap);
  const usual = PRESETS[(preset.value = like.method.preset)];
  changes.value = Object.fromEntries(
    Object.entries(like.method.network).filter(
      ([key, value]) => value !== usual.network[key as keyof NetworkSettings],
    ),
  );
  seed.value = like.seed;
  model = { task: 'tree', run: like.run, preset: like.method.preset };
}
watch(items, prefill, { once: true });
const { busy, submit } = useForm();

async function start({ submitter }: SubmitEvent): Promise<void> {
  const without = items.value.map(({ id }) => id).filter((id) => !chosen.value.includes(id));
  const forSlurm = submitter?.getAttribute('name') === 'slurm';
  const request = {
    // Another spelling comes with its own tree method.
    like:
      model?.task === task.value && (model.spelling ?? spelt.value) === spelt.value ? model.run : undefined,
    // Another preset comes with its own distance.
    distance: model?.preset && model.preset !== preset.value ? PRESETS[preset.value].distance : undefined,
    corpora: chosen.value,
    preset: preset.value,
    changes: changes.value,
    engine: engine.value,
    seed: seed.value,
    bootstrap: Number(bootstrap.value),
    name: name.value.trim() || undefined,
  };
  const { run } = await (experiment.value
    ? api('runs.startExperiment', { ...request, kind: experiment.value })
    : !picked.value && !forSlurm
      ? api('runs.startAuto', request)
      : task.value === 'ngram'
        ? api('runs.startNgrams', { ...request, lengths, spelling: spelling.value })
        : api(forSlurm ? 'slurm.startText' : 'runs.startText', { ...request, parent: extend, without }));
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
            ? 'A new run with the same settings and the texts that are ticked. Only the new pairs are trained.'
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
            v-if="!experiment"
            v-model="bootstrap"
            label="Resample the text"
            :options="replicates"
          />
          <ChoiceField v-if="task !== 'ngram'" v-model="engine" label="Engine" :options="ENGINES" />
          <ChoiceField v-else v-model="spelling" label="Spelling" :options="SPELLING_TITLES" />
        </div>
        <MethodAdvice
          v-if="!experiment && texts.length > 1"
          :texts
          :automatic="!picked"
          :networks="task === 'tree'"
          @update:networks="task = $event ? 'tree' : 'ngram'"
        />
        <p v-if="task === 'ngram'" class="muted">
          {{ SPELLING_TITLES[spelt] }}. {{ SPELLINGS[spelt].explanation }}
        </p>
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
