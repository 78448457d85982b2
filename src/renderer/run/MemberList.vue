<script setup lang="ts">
import { computed, ref } from 'vue';
import { matchesQuery, plural } from '../../shared/wording.ts';
import LongList from '../components/LongList.vue';
import { copyCells } from '../state/clipboard.ts';
import { useRunPage } from './scene.ts';

/** All the selected languages, each a click from its card. */
const { run, names, selected, seek } = useRunPage();

const query = ref('');
const members = computed(() =>
  run.value.languages
    .flatMap(({ label }, row) => (selected.value.has(label) ? { label, name: names.value[row] } : []))
    .sort((a, b) => a.name.localeCompare(b.name)),
);
const shown = computed(() =>
  members.value.filter(({ name, label }) => matchesQuery(`${name} ${label}`, query.value)),
);
const copy = (): void =>
  copyCells(
    shown.value.map(({ name }) => [name]),
    plural(shown.value.length, 'name'),
  );
</script>

<template>
  <div class="stack close small" role="group" aria-label="Selected languages">
    <div class="row">
      <input
        v-model="query"
        class="grow"
        type="search"
        :placeholder="`Filter the ${plural(members.length, 'language')}`"
        aria-label="Filter the selected languages"
      />
      <button :disabled="shown.length === 0" @click="copy">Copy</button>
    </div>
    <div class="members">
      <LongList v-slot="{ item: { label, name } }" :items="shown">
        <button class="quiet entry" @click="seek([label])">{{ name }}</button>
      </LongList>
      <p v-if="shown.length === 0" class="muted">Nothing matches.</p>
    </div>
  </div>
</template>

<style scoped>
.members {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  grid-auto-rows: max-content;
  max-height: 190px;
  overflow-y: auto;
}
.members > :not(.entry) {
  grid-column: 1 / -1;
}
</style>
