<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { TREE_METHOD_NAMES, TREE_METHODS } from '../../../shared/analysis/trees/tree-methods.ts';
import type { TableSource } from '../../../shared/api/tables.ts';
import { failureOf, messageOf } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { distanceChoices } from '../../../shared/sources/distances.ts';
import { SYNTAX_DISTANCES, type SyntaxDistance } from '../../../shared/sources/syntax/distances.ts';
import { countsUndefined, takesPivot } from '../../../shared/sources/syntax/feature-terms.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import { readPivot, wrongPivot, type Pivot } from '../../../shared/sources/syntax/pivot.ts';
import { titlesOf } from '../../../shared/wording.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import FormField from '../../components/FormField.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import NumberField from '../../components/NumberField.vue';
import { api } from '../../state/api.ts';
import { useForm } from '../../state/form.ts';
import QuestionMarkField from './QuestionMarkField.vue';

/** `like` is a run to take the settings from. */
const props = defineProps<{
  source: TableSource;
  languages: { label: string; name: string }[];
  like?: Run;
}>();
defineEmits<{ close: [] }>();

const EXPLANATIONS: Record<SyntaxDistance, string> = {
  rarity:
    'Compares the parameters that are defined in both languages. Sharing a rare value counts for more than sharing a common one.',
  steinhaus:
    "The paper's distance. An undefined value counts as halfway between + and -, so on a wide table it groups languages by their undefined cells.",
  hamming: "Longobardi's: the share of differences among the parameters defined in both.",
  jaccard:
    'The share of differences among the parameters that are defined in both languages, and + in at least one.',
  taxicab: 'The plain sum of the differences.',
  muljacic: 'Like the taxicab distance, but two undefined values also differ by a half.',
};
const PIVOTS = {
  undefined: 'all undefined, as in the paper',
  minus: 'all minus (fuzzy Jaccard)',
  language: 'a language',
  values: 'my own',
};

const before = props.like?.method as SyntaxMethod | undefined;
const old = before?.pivot ?? 'undefined';
const distance = ref((props.like?.view?.distance ?? 'rarity') as SyntaxDistance);
const linkage = ref(props.like?.view?.linkage ?? 'average');
const pivotKind = ref<keyof typeof PIVOTS>(
  typeof old === 'string' ? old : 'language' in old ? 'language' : 'values',
);
const pivotLanguage = ref(
  typeof old === 'object' && 'language' in old ? old.language : props.languages[0]?.label,
);
const pivotValues = ref(typeof old === 'object' && 'values' in old ? old.values.join(' ') : '');
const [pivots, bootstrap, sixColumns] = [
  before?.pivots || null,
  before?.bootstrap ?? null,
  before?.sixColumns ?? null,
].map((count) => ref(count));
const seed = ref(props.like?.seed ?? 1);
const questionMark = ref(before?.questionMark);
/** Whether the table has turned out to leave the meaning of ? open. */
const unsettled = ref(questionMark.value !== undefined);
const canLeaveOut = ref(false);
watch(distance, () => (canLeaveOut.value = false));
const hasPivot = computed(() => takesPivot(distance.value));

function pivot(): Pivot {
  if (pivotKind.value === 'language') return { language: pivotLanguage.value };
  if (pivotKind.value !== 'values') return pivotKind.value;
  try {
    return readPivot(pivotValues.value);
  } catch (error) {
    throw wrongPivot(messageOf(error));
  }
}

const tests = computed(() =>
  [
    {
      label: 'Bootstrap',
      path: 'bootstrap',
      count: bootstrap,
      empty: 'usual',
      about: 'Redraws the parameters, and gives the tree its support.',
    },
    {
      label: 'Random pivots',
      path: 'pivots',
      count: pivots,
      empty: 'none',
      about: 'The paper’s test, a gentle one. It disturbs the distance.',
    },
    {
      label: 'Six columns',
      path: 'sixColumns',
      count: sixColumns,
      empty: 'none',
      about: 'Ceolin et al.’s test, also gentle. They use 1,000.',
    },
  ].filter(({ path }) => path !== 'pivots' || hasPivot.value),
);

const router = useRouter();
const { busy, submit } = useForm();

async function start(withoutIncomparable = false): Promise<void> {
  try {
    const { run } = await api('runs.startSyntax', {
      source: props.source,
      like: props.like?.run,
      distance: distance.value,
      linkage: linkage.value,
      ...(hasPivot.value && { pivot: pivot(), pivots: pivots.value ?? 0 }),
      bootstrap: bootstrap.value ?? undefined,
      sixColumns: sixColumns.value ?? 0,
      questionMark: questionMark.value,
      seed: seed.value,
      withoutIncomparable,
    });
    await router.push(`/runs/${run}`);
  } catch (error) {
    const { remedy } = failureOf(error);
    canLeaveOut.value = remedy?.leaveOut !== undefined;
    unsettled.value ||= remedy?.fields?.questionMark !== undefined;
    throw error;
  }
}
</script>

<template>
  <ModalDialog title="Build a tree" @close="$emit('close')">
    <div class="stack close">
      <div class="row">
        <ChoiceField v-model="distance" label="Distance" :options="distanceChoices(SYNTAX_DISTANCES)" />
        <ChoiceField v-model="linkage" label="Tree" :options="titlesOf(TREE_METHOD_NAMES, TREE_METHODS)" />
      </div>
      <p class="muted small">{{ EXPLANATIONS[distance] }}</p>
    </div>
    <div v-if="hasPivot" class="row">
      <ChoiceField v-model="pivotKind" label="Pivot" :options="PIVOTS" />
      <ChoiceField
        v-if="pivotKind === 'language'"
        v-model="pivotLanguage"
        label="Which"
        :options="Object.fromEntries(languages.map((row) => [row.label, row.name]))"
      />
      <FormField
        v-if="pivotKind === 'values'"
        v-model="pivotValues"
        class="grow"
        label="The pivot's values"
        path="pivot"
        placeholder="+ - 0 0.3 …, one for each parameter"
      />
    </div>
    <div class="fields">
      <template v-for="{ label, path, count, empty, about } in tests" :key="path">
        <span aria-hidden="true">{{ label }}</span>
        <NumberField v-model="count.value" :label :path :empty whole :min="0" :max="LIMITS.replicates">
          <span class="muted small">{{ about }}</span>
        </NumberField>
      </template>
      <span aria-hidden="true">Seed</span>
      <NumberField v-model="seed" label="Seed" path="seed" whole :min="0" />
    </div>
    <QuestionMarkField v-if="unsettled && countsUndefined(distance)" v-model="questionMark" />
    <template #actions>
      <button v-if="canLeaveOut" :disabled="busy" @click="submit(() => start(true))">
        Leave them out and start
      </button>
      <button class="primary" :disabled="busy" @click="submit(start)">Start</button>
    </template>
  </ModalDialog>
</template>
