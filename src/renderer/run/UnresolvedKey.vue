<script setup lang="ts">
defineProps<{ text: string | false }>();
</script>

<template>
  <p v-if="text" class="small key"><span aria-hidden="true" />{{ text }}</p>
</template>

<style scoped>
.key {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
span {
  flex: none;
  width: 26px;
  border-top: 2px dashed currentColor;
  translate: 0 -3px;
}
</style>
