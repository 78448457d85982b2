<script setup lang="ts">
import { computed } from 'vue';
import { describeClaims, findConflicts, settleConflicts } from '../../shared/sources/syntax/conflicts.ts';
import { formatCount, plural } from '../../shared/wording.ts';
import LongList from '../components/LongList.vue';
import MenuButton from '../components/MenuButton.vue';
import ConflictChoice from './ConflictChoice.vue';
import { useEditing } from './editing.ts';

const { table, remark, edit, moveTo } = useEditing();
const conflicts = computed(() => findConflicts(table.value));
const sources = computed(() =>
  Object.fromEntries(conflicts.value.flatMap(({ claims }) => claims.map(({ table: name }) => [name, name]))),
);

function takeAll(name: string): void {
  const choices = conflicts.value.flatMap(({ row, column, claims }) => {
    const claim = claims.find((one) => one.table === name);
    return claim ? { row, column, value: claim.value } : [];
  });
  edit((before) => settleConflicts(before, choices));
  remark.value = {
    text: `Settled ${plural(choices.length, 'conflict')} as ${name} has it.`,
    isWarning: false,
  };
}
</script>

<template>
  <details v-if="conflicts.length" open>
    <summary>Conflicts from merging: {{ formatCount(conflicts.length) }}</summary>
    <MenuButton :options="sources" start @choose="takeAll">Take all from</MenuButton>
    <LongList v-slot="{ item: { row, column, place, claims } }" :items="conflicts">
      <div class="conflict" role="group" :aria-label="place">
        <button class="quiet small entry" @click="moveTo({ row, column })">
          <span
            ><strong>{{ place }}</strong
            >: {{ describeClaims(claims) }}</span
          >
        </button>
        <ConflictChoice :row :column :claims />
      </div>
    </LongList>
  </details>
</template>

<style scoped>
.conflict {
  display: flex;
  align-items: center;
  gap: 3px;
  margin-top: 4px;
  overflow-wrap: anywhere;
}
:deep(.choices button) {
  white-space: normal;
  text-align: left;
}
</style>
