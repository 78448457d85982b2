<script setup lang="ts">
import { computed } from 'vue';
import { useRunPage } from './scene.ts';

const { cut, stops } = useRunPage();
const stop = computed({
  get: () => stops.value.findLastIndex((height) => height <= cut.value!),
  set: (index) => (cut.value = stops.value[index]),
});
</script>

<template>
  <label v-if="cut !== null"
    ><span class="muted">Cut</span
    ><input v-model.number="stop" class="grow" type="range" :max="stops.length - 1"
  /></label>
</template>
