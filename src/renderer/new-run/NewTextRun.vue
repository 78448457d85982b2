<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Request } from '../../shared/api/contract.ts';
import type { ErrorDistance } from '../../shared/matrices/error-distance.ts';
import { ENGINE_TITLES } from '../../shared/text/engines.ts';
import { PRESET_NAMES, PRESETS, type NetworkSettings, type Preset } from '../../shared/text/settings.ts';
import { plural } from '../../shared/wording.ts';
import CheckList from '../components/CheckList.vue';
import ChoiceField from '../components/ChoiceField.vue';
import DropZone from '../components/DropZone.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import AddTexts from '../corpora/AddTexts.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { useQuery } from '../state/library.ts';
import NetworkSettingsForm from './NetworkSettingsForm.vue';
import PresetOption from './PresetOption.vue';

const corpora = useQuery(() => api('corpora.list'));
const items = computed(() =>
  (corpora.value ?? []).map(({ corpus, name, label }) => ({ id: corpus, name, detail: label })),
);
const chosen = shallowRef<string[]>([]);
const adder = useTemplateRef('adder');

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
const { from } = router.currentRoute.value.query;
let view: Pick<Request<'runs.startText'>, 'distance' | 'linkage'> = {};

/** Every corpus is chosen to begin with or, when a run is duplicated, its corpora and settings. */
async function prefill(all: { id: string }[]): Promise<void> {
  const like = typeof from === 'string' ? await api('runs.get', { run: from }) : undefined;
  chosen.value = like?.languages.map(({ corpus }) => corpus!) ?? all.map(({ id }) => id);
  if (like?.method.source !== 'text') return;
  const usual = PRESETS[(preset.value = like.method.preset)];
  changes.value = Object.fromEntries(
    Object.entries(like.method.network).filter(
      ([key, value]) => value !== usual.network[key as keyof NetworkSettings],
    ),
  );
  [seed.value, name.value] = [like.seed, `${like.name} (copy)`];
  view = {
    linkage: like.view.linkage,
    distance: like.view.distance === usual.distance ? undefined : (like.view.distance as ErrorDistance),
  };
}
watch(items, prefill, { once: true });
const { busy, during } = useBusy();

async function start(): Promise<void> {
  const { run } = await api('runs.startText', {
    ...view,
    corpora: chosen.value,
    preset: preset.value,
    changes: changes.value,
    engine: engine.value,
    seed: seed.value,
    name: name.value.trim() || undefined,
  });
  await router.push(`/runs/${run}`);
}
</script>

<template>
  <DropZone @chosen="adder!.addFiles($event)">
    <form class="stack" @submit.prevent="during(start)">
      <ScreenHeader title="New run from texts" subtitle="Languages that a network often confuses are close.">
        <input v-model="name" placeholder="Name (optional)" aria-label="Name" maxlength="200" />
        <button class="primary" :disabled="busy || chosen.length < 2">
          {{ busy ? 'Starting…' : 'Start' }}
        </button>
      </ScreenHeader>
      <section class="card stack">
        <div class="row">
          <h2>Languages</h2>
          <span class="muted grow">{{
            chosen.length < 2 ? 'Choose two or more.' : `${plural(chosen.length, 'text')} chosen`
          }}</span>
          <AddTexts ref="adder" @added="chosen = [...new Set([...chosen, ...$event])]" />
        </div>
        <CheckList v-if="items.length" v-model="chosen" label="Corpora" :items />
        <p v-else class="empty">Drop a text file for each language here, or pick from the built-in texts.</p>
      </section>
      <section class="card stack">
        <div class="row">
          <h2 class="grow">Method</h2>
          <ChoiceField v-model="engine" label="Engine" :options="ENGINES" />
        </div>
        <fieldset class="columns" aria-label="Preset">
          <PresetOption
            v-for="which in PRESET_NAMES"
            :key="which"
            v-model="preset"
            :preset="which"
            :request="estimateFor(which)"
          />
        </fieldset>
        <details :open="Boolean(from)">
          <summary>All settings</summary>
          <NetworkSettingsForm v-model="changes" v-model:seed="seed" :preset />
        </details>
      </section>
    </form>
  </DropZone>
</template>
