<script setup lang="ts">
import { computed, ref } from 'vue';
import { matchesQuery } from '../../shared/wording.ts';
import LongList from './LongList.vue';

/** An item that is `hidden` stays chosen if it is. */
const props = defineProps<{
  label: string;
  items: { id: string; name: string; detail?: string; hidden?: boolean }[];
}>();
const chosen = defineModel<string[]>({ required: true });
const search = ref('');

const shown = computed(() =>
  props.items.filter(
    ({ name, detail, hidden }) => !hidden && matchesQuery(`${name} ${detail}`, search.value),
  ),
);
const chosenSet = computed(() => new Set(chosen.value));

function set(ids: string[], on: boolean): void {
  const changed = new Set(ids);
  chosen.value = props.items
    .map(({ id }) => id)
    .filter((id) => (changed.has(id) ? on : chosenSet.value.has(id)));
}
</script>

<template>
  <fieldset class="stack close" :aria-label="label">
    <div class="row">
      <input
        v-model="search"
        class="grow"
        type="search"
        placeholder="Search"
        :aria-label="`Search ${label.toLowerCase()}`"
      />
      <button
        type="button"
        @click="
          set(
            shown.map(({ id }) => id),
            true,
          )
        "
      >
        All
      </button>
      <button
        type="button"
        @click="
          set(
            shown.map(({ id }) => id),
            false,
          )
        "
      >
        None
      </button>
      <slot />
    </div>
    <div class="items">
      <LongList v-slot="{ item: { id, name, detail } }" :items="shown" :step="600"
        ><label :key="id" :title="name">
          <input type="checkbox" :checked="chosenSet.has(id)" @change="set([id], !chosenSet.has(id))" />
          <span
            >{{ name }} <span v-if="detail !== name" class="muted small">{{ detail }}</span></span
          >
        </label></LongList
      >
      <p v-if="shown.length === 0" class="muted">Nothing matches.</p>
    </div>
  </fieldset>
</template>

<style scoped>
.items {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 0 10px;
  max-height: 340px;
  padding: 2px;
  overflow-y: auto;
}
label {
  height: 26px;
}
label > span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
