<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { unmatched, type Comparison } from '../../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../../shared/analysis/comparison/matching.ts';
import { listSome } from '../../../shared/wording.ts';
import TextField from '../../components/TextField.vue';

const props = defineProps<{ comparison: Comparison }>();
const emit = defineEmits<{ correct: [correction: Correction] }>();

const MOST_LISTED = 500;
const open = ref(false);
const partners = useId();
const left = computed(() => unmatched(props.comparison));
const rows = computed(() => {
  const { tips, matches } = props.comparison;
  const matched = matches.map(({ rows: [first, second], by }) => ({
    tip: tips[0][first],
    partner: tips[1][second].label,
    by,
  }));
  return [...left.value[0].map((tip) => ({ tip, partner: '', by: '' })), ...matched].slice(0, MOST_LISTED);
});

function pair(label: string, partner: string): void {
  if (partner && !props.comparison.tips[1].some((tip) => tip.label === partner))
    throw new Error(`${partner} is not in ${props.comparison.titles[1]}.`);
  emit('correct', [label, partner || null]);
}
</script>

<template>
  <p v-for="(tips, side) in left" v-show="tips.length" :key="side" class="muted small">
    Only in {{ comparison.titles[side] }}:
    {{
      listSome(
        tips.map(({ name }) => name),
        12,
      )
    }}.
  </p>
  <details @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>See and correct the matches</summary>
    <template v-if="open">
      <datalist :id="partners">
        <option v-for="{ label, name } in left[1]" :key="label" :value="label">{{ name }}</option>
      </datalist>
      <table class="list small">
        <thead>
          <tr>
            <th v-for="(heading, k) in [...comparison.titles, 'Matched by']" :key="k">{{ heading }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ tip, partner, by } in rows" :key="tip.label">
            <td>{{ tip.name }}</td>
            <td>
              <TextField
                :label="`Partner of ${tip.name}`"
                :list="partners"
                placeholder="none"
                :value="partner"
                :commit="(text) => pair(tip.label, text)"
              />
            </td>
            <td class="muted">{{ by }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </details>
</template>

<style scoped>
.list td {
  padding-block: 2px;
}
</style>
