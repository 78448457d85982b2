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
import { takesPivot } from '../../../shared/sources/syntax/feature-terms.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import { readPivot, wrongPivot, type Pivot } from '../../../shared/sources/syntax/pivot.ts';
import { titlesOf } from '../../../shared/wording.ts';
import ChoiceField from '../../components/ChoiceField.vue';
import FormField from '../../components/FormField.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import NumberField from '../../components/NumberField.vue';
import { api } from '../../state/api.ts';
import { useForm } from '../../state/form.ts';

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
  jaccard: 'The same, also leaving out the parameters that are - in both.',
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
const distance = ref((props.like?.view?.distance ?? 'steinhaus') as SyntaxDistance);
const linkage = ref(props.like?.view?.linkage ?? 'average');
const pivotKind = ref<keyof typeof PIVOTS>(
  typeof old === 'string' ? old : 'language' in old ? 'language' : 'values',
);
const pivotLanguage = ref(
  typeof old === 'object' && 'language' in old ? old.language : props.languages[0]?.label,
);
const pivotValues = ref(typeof old === 'object' && 'values' in old ? old.values.join(' ') : '');
/** Each replicate is a whole tree, so a large table starts with none. */
const replicates = props.languages.length <= 200 ? 1000 : 0;
const [pivots, bootstrap, seed] = [
  ref(before?.pivots ?? replicates),
  ref(before?.bootstrap ?? replicates),
  ref(props.like?.seed ?? 1),
];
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

const router = useRouter();
const { busy, submit } = useForm();

async function start(withoutIncomparable = false): Promise<void> {
  try {
    const { run } = await api('runs.startSyntax', {
      source: props.source,
      like: props.like?.run,
      distance: distance.value,
      linkage: linkage.value,
      ...(hasPivot.value && { pivot: pivot(), pivots: pivots.value }),
      bootstrap: bootstrap.value,
      seed: seed.value,
      withoutIncomparable,
    });
    await router.push(`/runs/${run}`);
  } catch (error) {
    canLeaveOut.value = failureOf(error).remedy?.leaveOut !== undefined;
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
    <div class="stack close">
      <div class="fields">
        <template v-if="hasPivot"
          ><span aria-hidden="true">Random pivots</span
          ><NumberField
            v-model="pivots"
            label="Random pivots"
            path="pivots"
            whole
            :min="0"
            :max="LIMITS.replicates"
        /></template>
        <span aria-hidden="true">Bootstrap</span
        ><NumberField
          v-model="bootstrap"
          label="Bootstrap"
          path="bootstrap"
          whole
          :min="0"
          :max="LIMITS.replicates"
        />
        <span aria-hidden="true">Seed</span
        ><NumberField v-model="seed" label="Seed" path="seed" whole :min="0" />
      </div>
      <p class="muted small">
        Random pivots disturb the distance, which is a gentle test. The bootstrap redraws the parameters,
        which is a harder one.
      </p>
    </div>
    <template #actions>
      <button v-if="canLeaveOut" :disabled="busy" @click="submit(() => start(true))">
        Leave them out and start
      </button>
      <button class="primary" :disabled="busy" @click="submit(start)">Start</button>
    </template>
  </ModalDialog>
</template>
