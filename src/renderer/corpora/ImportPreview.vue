<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, ref } from 'vue';
import { sum } from '../../shared/arrays.ts';
import { describeSize, type TextReading } from '../../shared/sources/text/text-reading.ts';
import { formatCount, plural } from '../../shared/wording.ts';
import ModalDialog from '../components/ModalDialog.vue';
import type { PreviewedFile } from './add-corpora.ts';
import FileReading from './FileReading.vue';

const props = defineProps<{ files: PreviewedFile[]; busy: boolean; share: number; add(): Promise<void> }>();
defineEmits<{ close: [] }>();

const MOST_SHOWN = 1000;

const isStuck = ({ leftOut }: TextReading): boolean => Boolean(leftOut && !leftOut.unopened);
/** Questions first, and last what was passed over. It is fixed, so that nothing moves under the pointer. */
const rank = ({ leftOut }: TextReading): number =>
  leftOut?.flags ? 0 : !leftOut ? 1 : leftOut.unopened ? 3 : 2;
const ranks = new Map(props.files.map(({ reading }) => [reading.origin, rank(reading)]));
const sorted = computed(() =>
  [...props.files].sort((a, b) => (ranks.get(a.reading.origin) ?? 1) - (ranks.get(b.reading.origin) ?? 1)),
);
const selected = ref(0);
const file = computed(() => sorted.value[selected.value] ?? sorted.value[0]);
const texts = computed(() => sum(props.files.map(({ reading }) => reading.texts.length)));
const leftOut = computed(() => props.files.filter(({ reading }) => reading.texts.length === 0).length);

function statusOf({ texts, leftOut }: TextReading): string {
  if (leftOut) return leftOut.unopened ? 'Left out' : leftOut.flags ? 'Needs your choice' : 'Cannot be read';
  if (texts.length === 0) return 'Too little of each language';
  return texts.length === 1 ? describeSize(texts[0]) : plural(texts.length, 'language');
}
</script>

<template>
  <ModalDialog title="Add texts" style="width: 1040px" @close="$emit('close')">
    <div :class="['panes', { single: files.length === 1 }]">
      <ul v-if="files.length > 1" aria-label="Files">
        <li v-for="({ reading, isOptional, change }, k) in sorted.slice(0, MOST_SHOWN)" :key="k">
          <input
            type="checkbox"
            :checked="!reading.leftOut?.unopened"
            :disabled="!isOptional"
            :aria-label="`Read ${reading.origin}`"
            @change="change({ leaveOut: !($event.target as HTMLInputElement).checked })"
          />
          <button type="button" class="quiet entry" :aria-pressed="k === selected" @click="selected = k">
            <span class="name">{{ reading.origin }}</span>
            <span :class="['small', isStuck(reading) || reading.warnings.length ? 'stuck' : 'muted']">
              <TriangleAlert v-if="isStuck(reading) || reading.warnings.length" :size="13" />
              {{ statusOf(reading) }}
            </span>
          </button>
        </li>
        <li v-if="files.length > MOST_SHOWN" class="muted">
          And {{ formatCount(files.length - MOST_SHOWN) }} more.
        </li>
      </ul>
      <FileReading :key="selected" :file />
    </div>
    <slot />
    <template #actions>
      <progress v-if="busy" :value="share || undefined" aria-label="Reading the texts" />
      <span v-else-if="leftOut && texts" class="muted tally">
        {{ plural(leftOut, 'file') }} will be left out, and listed with the texts.
      </span>
      <button type="button" class="primary" autofocus :disabled="busy || texts === 0" @click="add">
        Add {{ plural(texts, 'text') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: minmax(200px, 30%) minmax(0, 1fr);
  gap: 20px;
  height: min(56vh, 480px);
}
.panes.single {
  grid-template-columns: minmax(0, 1fr);
  height: auto;
  max-height: 60vh;
}
.panes > * {
  min-height: 0;
  padding: 4px;
  overflow-y: auto;
}
ul {
  border-right: 1px solid var(--line);
  list-style: none;
}
li {
  display: flex;
  align-items: center;
  gap: 4px;
}
button.quiet.entry {
  display: grid;
  gap: 0;
}
.name {
  overflow-wrap: anywhere;
}
.stuck {
  display: flex;
  align-items: center;
  gap: 4px;
  color: var(--warning);
}
.tally,
progress {
  order: -1;
  margin-right: auto;
}
</style>
