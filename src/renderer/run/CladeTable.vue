<script setup lang="ts">
import { computed } from 'vue';
import { percentLabel } from '../../shared/analysis/trees/clade-tally.ts';
import { testTitle } from '../../shared/reporting/tree.ts';
import { cladeSupport, type CladeSupport } from '../../shared/runs/shown-tree.ts';
import { PIVOT_CLASSES } from '../../shared/sources/syntax/draws.ts';
import { formatCount } from '../../shared/wording.ts';
import { useCladeRows } from './clade-rows.ts';
import CladeText from './CladeText.vue';
import MemberList from './MemberList.vue';
import { useRunPage } from './scene.ts';

const { run, result } = useRunPage();

const MOST_NAMED = 3;
const clades = computed(() => cladeSupport(result.value).sort((a, b) => b.members.length - a.members.length));
const { query, shown, listed, listMore, describe, isSelected, toggle, copy } = useCladeRows(clades);
const columns = computed(() => {
  const cells: Record<string, (clade: CladeSupport) => string | undefined> = {};
  for (const test of result.value.tests) {
    cells[testTitle(run.value.method, test)] = (clade) => percentLabel(clade[test]!);
    if (test === 'pivots')
      PIVOT_CLASSES.forEach((title, k) => (cells[title] = (clade) => percentLabel(clade.byClass![k])));
  }
  return cells;
});
</script>

<template>
  <section class="card stack close">
    <div class="row small">
      <input
        v-model="query"
        class="grow"
        type="search"
        placeholder="Find a language or family"
        aria-label="Clades with the language"
      />
      <button :disabled="shown.length === 0" @click="copy('clade', columns)">Copy the clades</button>
    </div>
    <table class="list small" aria-label="Support of each clade">
      <thead>
        <tr>
          <th>Clade, and how often it recurs, in percent</th>
          <th v-for="(_, title) in columns" :key="title" class="number">{{ title }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="(clade, k) in listed" :key="k">
          <tr>
            <td>
              <button class="quiet entry" :aria-pressed="isSelected(clade)" @click="toggle(clade)">
                <CladeText v-bind="describe(clade, MOST_NAMED)" />
              </button>
            </td>
            <td v-for="(cell, title) in columns" :key="title" class="number">{{ cell(clade) }}</td>
          </tr>
          <tr v-if="clade.members.length > MOST_NAMED && isSelected(clade)">
            <td class="members" :colspan="1 + Object.keys(columns).length"><MemberList /></td>
          </tr>
        </template>
      </tbody>
    </table>
    <p v-if="shown.length === 0" class="muted small">No clade has such a language.</p>
    <button v-if="shown.length > listed.length" data-repeats @click="listMore">
      Show more of the {{ formatCount(shown.length) }} clades
    </button>
  </section>
</template>

<style scoped>
.list :is(td, th) {
  padding: 0 5px;
}
.list td.members {
  padding-block: 6px;
}
</style>
