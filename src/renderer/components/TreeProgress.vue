<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { api } from '../state/api.ts';

const POLL_MILLISECONDS = 500;

const share = ref<number | null>(null);
useIntervalFn(async () => {
  share.value = await api('runs.treeProgress').catch(() => null);
}, POLL_MILLISECONDS);
</script>

<template>
  <div v-if="share !== null">
    <p>Building the tree</p>
    <progress class="grow" :value="share" aria-label="Progress of the tree" />
    <button @click="api('runs.cancelTree')">Cancel</button>
  </div>
</template>
