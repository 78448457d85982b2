<script setup lang="ts">
defineProps<{ title: string; subtitle?: string }>();
</script>

<template>
  <header class="row">
    <div class="grow">
      <h1>{{ title }}</h1>
      <p v-if="subtitle" class="muted">{{ subtitle }}</p>
    </div>
    <slot />
  </header>
</template>

<style scoped>
.grow {
  --least: 26em;
}
</style>
