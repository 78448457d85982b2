<script setup lang="ts">
import { toBase64 } from '@exodus/bytes/base64.js';
import { computed, ref } from 'vue';
import type { Proof } from '../../shared/api/figures.ts';
import ChoiceField from '../components/ChoiceField.vue';

/** `members` is the chosen clade of the chosen `panel`. */
const props = defineProps<{
  proof: Proof & { svg: string };
  stale: boolean;
  panel: number;
  members: string[];
}>();
defineEmits<{ pick: [panel: number, members: string[]]; press: [event: KeyboardEvent] }>();

const ZOOMS = { print: 'print size', larger: '150%', double: '200%', fit: 'fit the width' };
const zoom = ref<keyof typeof ZOOMS>('print');
const width = computed(() =>
  zoom.value === 'fit'
    ? '100%'
    : `${{ print: 1, larger: 1.5, double: 2 }[zoom.value] * props.proof.widthMm}mm`,
);

// The very file that is exported, with its fonts inside it.
const source = computed(
  () => `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(props.proof.svg))}`,
);

/** Past this, forks are too close to point at, and clades are chosen by their languages. */
const MOST_HANDLES = 400;
const handles = computed(() => {
  const { forks, widthMm, heightMm } = props.proof;
  const share = (points: number, mm: number): string => `${(100 * 25.4 * points) / 72 / mm}%`;
  return forks.flatMap((tree, panel) =>
    (tree && tree.clades.length <= MOST_HANDLES ? tree.clades : []).map(({ at, from, to }) => ({
      panel,
      members: tree!.tips.slice(from, to),
      style: { left: share(at[0], widthMm), top: share(at[1], heightMm) },
    })),
  );
});
const isChosen = ({ panel, members }: { panel: number; members: string[] }): boolean =>
  panel === props.panel && members.length === props.members.length && members.includes(props.members[0]);
</script>

<template>
  <div
    class="desk"
    tabindex="0"
    role="group"
    aria-label="Proof"
    :aria-busy="stale"
    @keydown="$emit('press', $event)"
  >
    <div class="paper" :style="{ width }">
      <img :src="source" :alt="proof.caption" />
      <slot />
      <span
        v-for="(handle, k) in handles"
        :key="k"
        :class="['handle', { chosen: isChosen(handle) }]"
        :style="handle.style"
        :title="`A clade of ${handle.members.length}`"
        @click="$emit('pick', handle.panel, handle.members)"
      />
    </div>
  </div>
  <div class="row small">
    <strong data-testid="size">{{ proof.widthMm }} × {{ proof.heightMm.toFixed(1) }} mm</strong>
    <span class="muted"
      >Drag a label to move it.{{ handles.length ? ' Click a fork to style its clade.' : '' }}</span
    >
    <span class="grow" />
    <ChoiceField v-model="zoom" label="Show at" :options="ZOOMS" />
  </div>
</template>

<style scoped>
.desk {
  flex: 1;
  min-height: 0;
  padding: 16px;
  overflow: auto;
  border-radius: 10px;
  background: var(--line);
}
.paper {
  position: relative;
  margin: auto;
  background: #fff;
  box-shadow: 0 1px 8px #0004;
}
img {
  display: block;
  width: 100%;
}
.handle {
  position: absolute;
  width: 12px;
  height: 12px;
  margin: -6px;
  border-radius: 50%;
  cursor: pointer;
}
.paper:hover .handle {
  background: #1f6b5730;
}
.paper .handle:is(:hover, .chosen) {
  background: #1f6b5760;
  box-shadow: 0 0 0 2px #1f6b57;
}
</style>
