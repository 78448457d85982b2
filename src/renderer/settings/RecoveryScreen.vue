<script setup lang="ts">
import ScreenHeader from '../components/ScreenHeader.vue';
import LibraryCard from './LibraryCard.vue';

defineProps<{ problem: string }>();
</script>

<template>
  <div class="stack narrow">
    <ScreenHeader title="The library cannot be opened" subtitle="Whatever you choose, its file is kept." />
    <p class="problem" role="alert">{{ problem }}</p>
    <LibraryCard :only="['restore', 'use', 'new']" />
  </div>
</template>
