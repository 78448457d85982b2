<script setup lang="ts">
defineProps<{ check?: { problem?: string } }>();
</script>

<template>
  <p v-if="!check" class="row muted"><progress aria-label="Working" />Working…</p>
  <p v-else-if="check.problem" class="warning">{{ check.problem }}</p>
</template>
