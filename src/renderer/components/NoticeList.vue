<script setup lang="ts">
import { X } from '@lucide/vue';
import { refresh } from '../state/library.ts';
import { notices, type Notice } from '../state/notices.ts';
import TreeProgress from './TreeProgress.vue';

async function undo(notice: Notice): Promise<void> {
  notices.delete(notice);
  await notice.undo!();
  await refresh();
}
</script>

<template>
  <section class="notices stack close" aria-label="Messages" aria-live="polite">
    <TreeProgress class="notice done" />
    <div
      v-for="(notice, k) in notices"
      :key="k"
      :class="['notice', notice.kind]"
      :role="notice.kind === 'problem' ? 'alert' : undefined"
    >
      <p class="grow">{{ notice.text }}</p>
      <button v-if="notice.undo" @click="undo(notice)">Undo</button>
      <button class="quiet" aria-label="Dismiss" @click="notices.delete(notice)"><X :size="15" /></button>
    </div>
  </section>
</template>

<style scoped>
.notices {
  position: fixed;
  right: 24px;
  bottom: 20px;
  z-index: 10;
  width: 440px;
}
.notice {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 8px 8px 14px;
  border: 1px solid var(--edge);
  border-radius: 9px;
  box-shadow: 0 6px 22px #0003;
}
.done {
  background: var(--paper);
}
p {
  max-height: 40vh;
  overflow-y: auto;
}
</style>
