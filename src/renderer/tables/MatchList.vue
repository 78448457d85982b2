<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Matching } from '../../shared/api/tables.ts';
import { matchesQuery } from '../../shared/wording.ts';
import LongList from '../components/LongList.vue';

/** The model has, for each item of the second table, its place in the first or null. */
const props = defineProps<{ side: string; matching: Matching }>();
const places = defineModel<(number | null)[]>({ required: true });
const search = ref('');
/** Only this row's list has all its options, since a table may have thousands. */
const opened = ref<number>();

const titleOf = ({ label, name }: Matching['first'][number]): string =>
  name && name !== label ? `${name} (${label})` : label;
const shown = computed(() => {
  const { second, matches } = props.matching;
  const isPlain = (k: number): number =>
    Number(matches[k] !== null && titleOf(second[k]) === titleOf(props.matching.first[matches[k].place]));
  return [...second.keys()]
    .filter((k) => matchesQuery(titleOf(second[k]), search.value))
    .sort((a, b) => isPlain(a) - isPlain(b));
});
const optionsOf = (k: number): number[] =>
  opened.value === k ? [...props.matching.first.keys()] : places.value[k] === null ? [] : [places.value[k]];

function groundOf(k: number): string {
  const match = props.matching.matches[k];
  return places.value[k] !== (match?.place ?? null) ? 'your choice' : match ? `same ${match.by}` : '';
}

/** Whatever was matched to that place before is new again. */
function choose(k: number, { target }: Event): void {
  const { value } = target as HTMLSelectElement;
  const place = value === '' ? null : Number(value);
  places.value = places.value.map((other) => (other === place ? null : other)).with(k, place);
}
</script>

<template>
  <input v-model="search" type="search" placeholder="Search" :aria-label="`Search ${side}`" />
  <div class="matches">
    <div class="match muted small"><span>In the second table</span><span>In the first</span></div>
    <LongList v-slot="{ item: k }" :items="shown">
      <div class="match">
        <span>{{ titleOf(matching.second[k]) }}</span>
        <select
          :aria-label="`Match for ${titleOf(matching.second[k])}`"
          :value="places[k] ?? ''"
          @focus="opened = k"
          @pointerdown="opened = k"
          @change="choose(k, $event)"
        >
          <option value="">None: it is new</option>
          <option v-for="place in optionsOf(k)" :key="place" :value="place">
            {{ titleOf(matching.first[place]) }}
          </option>
        </select>
        <span class="muted small">{{ groundOf(k) }}</span>
      </div>
    </LongList>
  </div>
</template>

<style scoped>
.matches {
  height: 210px;
  padding: 4px;
  overflow-y: auto;
}
.match {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 100px;
  align-items: center;
  gap: 10px;
  margin-bottom: 4px;
  overflow-wrap: anywhere;
}
</style>
