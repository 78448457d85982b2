<script setup lang="ts">
import type { Shown } from '../../../shared/sources/syntax/explain.ts';
import { symbolOf } from '../../../shared/sources/syntax/table.ts';
import { valueClass } from '../../tables/value-class.ts';

defineProps<{ value: Shown }>();
</script>

<template>
  <span v-if="typeof value === 'string'" :class="['chip', 'state', valueClass(1)]">{{ value }}</span>
  <span v-else :class="['chip', valueClass(value)]">{{ symbolOf(value) }}</span>
</template>

<style scoped>
.state {
  margin-right: 2px;
  padding: 0 5px;
}
</style>
