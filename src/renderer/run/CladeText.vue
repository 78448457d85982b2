<script setup lang="ts">
defineProps<{ title: string | undefined; members: string }>();
</script>

<template>
  <span>
    <strong v-if="title">{{ title }}</strong>
    <span :class="{ muted: title }">{{ members }}</span>
  </span>
</template>

<style scoped>
strong {
  display: block;
  font-weight: 600;
}
</style>
