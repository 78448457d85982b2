<script setup lang="ts">
import { computed } from 'vue';

/** Facts without a value are left out. */
const props = defineProps<{ facts: Record<string, unknown> }>();
const stated = computed(() => Object.entries(props.facts).filter(([, value]) => value));
</script>

<template>
  <dl class="facts">
    <template v-for="[name, value] in stated" :key="name">
      <dt>{{ name }}</dt>
      <dd>{{ value }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dd {
  overflow-wrap: anywhere;
}
</style>
