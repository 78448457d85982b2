<script setup lang="ts">
import { describeClaims, settleConflicts, type Claim } from '../../shared/sources/syntax/conflicts.ts';
import { symbolOf, type Value } from '../../shared/sources/syntax/table.ts';
import { useEditing } from './editing.ts';

const props = defineProps<{ row: number; column: number; claims: Claim[] }>();
const { edit, moveTo } = useEditing();

function settle(value: Value): void {
  const { row, column } = props;
  moveTo({ row, column });
  edit((before) => settleConflicts(before, [{ row, column, value }]));
}
</script>

<template>
  <button
    v-for="(claim, k) in claims"
    :key="k"
    :aria-label="`Take ${describeClaims([claim])}`"
    :title="claim.table"
    @click="settle(claim.value)"
  >
    {{ symbolOf(claim.value) }}
  </button>
  <button aria-label="Leave it unknown" title="Leave it unknown" @click="settle(null)">?</button>
</template>

<style scoped>
button {
  min-width: 28px;
  min-height: 26px;
  padding: 0 5px;
}
</style>
