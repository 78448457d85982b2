<script setup lang="ts">
/** What an import took and left out. */
defineProps<{ reading: string[] }>();
</script>

<template>
  <details v-if="reading.length" class="small">
    <summary>How it was read</summary>
    <div class="lines" tabindex="0" role="group" aria-label="How it was read">
      <p v-for="line in reading" :key="line">{{ line }}</p>
    </div>
  </details>
</template>

<style scoped>
.lines {
  max-height: 130px;
  overflow-y: auto;
}
</style>
