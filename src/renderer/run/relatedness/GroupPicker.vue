<script setup lang="ts">
import { computed } from 'vue';
import { plural } from '../../../shared/wording.ts';
import CheckList from '../../components/CheckList.vue';
import { useRunPage } from '../scene.ts';

const groups = defineModel<string[][]>({ required: true });
const { run, names, selected } = useRunPage();

const items = computed(() =>
  run.value.languages.map(({ label, family }, row) => ({
    id: label,
    name: names.value[row],
    detail: family ?? '',
  })),
);

/** A language that joins one group leaves the other. */
function choose(side: number, labels: string[]): void {
  const taken = new Set(labels);
  groups.value = groups.value.map((group, k) =>
    k === side ? labels : group.filter((one) => !taken.has(one)),
  );
}
</script>

<template>
  <div class="columns">
    <div v-for="(title, side) in ['First group', 'Second group']" :key="title" class="stack close">
      <h3>
        {{ title }} <span class="muted small">{{ plural(groups[side].length, 'language') }}</span>
      </h3>
      <CheckList :label="title" :items :model-value="groups[side]" @update:model-value="choose(side, $event)">
        <button type="button" :disabled="selected.size === 0" @click="choose(side, [...selected])">
          Use the selection
        </button>
      </CheckList>
    </div>
  </div>
</template>

<style scoped>
:deep(.items) {
  max-height: 198px;
}
</style>
