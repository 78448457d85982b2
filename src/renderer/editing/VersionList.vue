<script setup lang="ts">
import type { Version } from '../../shared/api/documents.ts';
import { formatDate, listSome } from '../../shared/wording.ts';

defineProps<{ versions: Version[] }>();
/** The hash of the version that is open, or none for today's. */
const hash = defineModel<string | undefined>();
</script>

<template>
  <p v-if="versions.length === 0" class="muted small">
    Each run keeps the version that it used. There is no run yet.
  </p>
  <div v-else class="versions" role="group" aria-label="Versions">
    <button class="quiet entry" :aria-pressed="!hash" @click="hash = undefined">Today's</button>
    <button
      v-for="version in versions"
      :key="version.hash"
      class="quiet entry"
      :aria-pressed="hash === version.hash"
      @click="hash = version.hash"
    >
      <span>
        {{ formatDate(version.runs.at(-1)!.created) }}
        <span class="small runs"
          >Used by
          {{
            listSome(
              version.runs.map(({ name }) => name),
              2,
              '; ',
            )
          }}</span
        >
      </span>
    </button>
  </div>
</template>

<style scoped>
.versions {
  flex: none;
  max-height: 190px;
  padding: 4px;
  overflow-y: auto;
}
.runs {
  display: block;
  overflow-wrap: anywhere;
}
</style>
