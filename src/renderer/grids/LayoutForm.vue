<script setup lang="ts" generic="Choices extends GridChoices">
import { SIDES, type GridChoices, type Layout, type Role, type Side } from '../../shared/formats/layout.ts';
import PartList from './PartList.vue';

defineProps<{ layout: Layout }>();
const choices = defineModel<Choices>({ required: true });

function choose(side: Side, number: number, role: Role): void {
  const others = choices.value[side]?.filter(([part]) => part !== number) ?? [];
  choices.value = { ...choices.value, [side]: [...others, [number, role]] };
}
</script>

<template>
  <div class="columns">
    <PartList
      v-for="side in SIDES.filter((side) => layout[side].length)"
      :key="side"
      :layout
      :side
      :changed="choices[side]?.map(([part]) => part) ?? []"
      @chosen="(number, role) => choose(side, number, role)"
    />
  </div>
</template>

<style scoped>
/* Any narrower, a list would show only the first letters of what it holds. */
.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr));
}
</style>
