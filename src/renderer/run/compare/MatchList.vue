<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { unmatched, type Comparison } from '../../../shared/analysis/comparison/compare.ts';
import { unmatchedNames } from '../../../shared/analysis/comparison/describe.ts';
import { requireTip, type Correction } from '../../../shared/analysis/comparison/matching.ts';
import { displayNames } from '../../../shared/languages.ts';
import { formatCount, listSome, matchesQuery } from '../../../shared/wording.ts';
import TextField from '../../components/TextField.vue';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';

const props = defineProps<{
  comparison: Comparison;
  isGlottolog: boolean;
  correct(correction: Correction): Promise<void>;
}>();

const MOST_LISTED = 200;
const open = ref(false);
const search = ref('');
const partners = useId();
const left = computed(() => unmatchedNames(props.comparison));
const rows = computed(() => {
  const { tips, matches } = props.comparison;
  const names = displayNames(tips[0]);
  // Glottolog's tree has our labels, and any number of its tips may be one language.
  const theirs = props.isGlottolog ? tips[1].map(({ name }) => name) : displayNames(tips[1]);
  return [
    ...unmatched(props.comparison)[0].map(({ label }, k) => ({
      label,
      name: left.value[0][k],
      partner: '',
      by: '',
    })),
    ...matches.map(({ rows: [first, second], by }) => ({
      label: tips[0][first].label,
      name: names[first],
      partner: theirs[second],
      by,
    })),
  ].filter(({ name, partner }) => matchesQuery(`${name} ${partner}`, search.value));
});

const typed = ref('');
const entries = useQuery(
  async () =>
    props.isGlottolog && typed.value.trim() ? api('glottolog.search', { query: typed.value }) : [],
  typed,
);

function pair(label: string, text: string): Promise<void> {
  const { tips, titles } = props.comparison;
  if (text === '') return props.correct([label, null]);
  return props.correct([label, props.isGlottolog ? text : requireTip(tips[1], text, titles[1]).label]);
}
</script>

<template>
  <p v-for="(names, side) in left" v-show="names.length" :key="side" class="muted small">
    Only in {{ comparison.titles[side] }}: {{ listSome(names, 12) }}.
  </p>
  <details @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>See and correct the matches</summary>
    <div v-if="open" class="stack close">
      <div class="row">
        <p class="muted small grow">
          {{
            isGlottolog
              ? 'Type a name or code to search Glottolog, with its dialects.'
              : "Type the partner's name."
          }}
          Empty a field to leave a language out.
        </p>
        <input v-model="search" type="search" placeholder="Search" aria-label="Search matches" />
      </div>
      <datalist :id="partners">
        <option v-for="name in left[1]" :key="name" :value="name" />
        <option
          v-for="{ name, glottocode, level, family } in entries"
          :key="glottocode!"
          :value="`${name} (${glottocode})`"
        >
          {{ level }}, {{ family }}
        </option>
      </datalist>
      <table class="list small">
        <thead>
          <tr>
            <th v-for="(heading, k) in [...comparison.titles, 'Matched by']" :key="k">{{ heading }}</th>
          </tr>
        </thead>
        <tbody @input="typed = ($event.target as HTMLInputElement).value">
          <tr v-for="{ label, name, partner, by } in rows.slice(0, MOST_LISTED)" :key="label">
            <td>{{ name }}</td>
            <td>
              <TextField
                :label="`Partner of ${name}`"
                :list="partners"
                placeholder="none"
                :value="partner"
                :commit="(text) => pair(label, text)"
              />
            </td>
            <td class="muted">{{ by }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="rows.length > MOST_LISTED" class="muted small">
        Search to see the other {{ formatCount(rows.length - MOST_LISTED) }}.
      </p>
    </div>
  </details>
</template>

<style scoped>
.list td {
  padding-block: 2px;
}
</style>
