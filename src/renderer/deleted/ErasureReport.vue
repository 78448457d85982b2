<script setup lang="ts">
import type { Erasure } from '../../shared/api/library.ts';
import { BEYOND_ERASING, erasureHeadline, erasureSections } from '../../shared/library-wording.ts';
import SectionList from './SectionList.vue';

defineProps<{ erasure: Erasure }>();
</script>

<template>
  <section class="card stack close" role="status" aria-label="What was erased">
    <h2>{{ erasureHeadline(erasure) }}</h2>
    <SectionList :sections="erasureSections(erasure)" />
    <p class="muted small">{{ BEYOND_ERASING }}</p>
  </section>
</template>
