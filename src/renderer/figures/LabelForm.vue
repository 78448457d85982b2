<script setup lang="ts">
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import type { Point } from '../../shared/analysis/split-networks/equal-angle.ts';
import type { Panel } from '../../shared/figures/print/design.ts';
import type { LabelHandle } from '../../shared/figures/print/label-edits.ts';
import ChoiceField from '../components/ChoiceField.vue';
import { ARROWS, editOf, STEP, withEdit } from './label-editing.ts';

type Named = Pick<LabelHandle, 'id' | 'name'>;

/** `shown` are the panel's labels in the proof. */
const props = defineProps<{ edits: Panel['labelEdits']; shown: LabelHandle[]; chosen?: Named }>();
const emit = defineEmits<{
  choose: [label: Named];
  move: [by: Point];
  change: [edits: Panel['labelEdits']];
}>();

const ICONS = { Left: ArrowLeft, Up: ArrowUp, Down: ArrowDown, Right: ArrowRight };

const all = computed(
  () => new Map([...props.edits, ...props.shown].map(({ id, name }) => [id, { id, name }])),
);
const options = computed(() =>
  Object.fromEntries(
    [...all.value.values()]
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
      .map(({ id, name }) => [id, name]),
  ),
);
const edit = computed(() => props.chosen && editOf(props.edits, props.chosen));
const change = (to: Partial<Panel['labelEdits'][number]>): void =>
  emit('change', withEdit(props.edits, props.chosen!, to));
</script>

<template>
  <p class="muted small">
    Drag a label in the figure, or click it and press the arrow keys, with Shift for longer steps. Delete
    hides it.
  </p>
  <div class="fields">
    <ChoiceField
      label="Label"
      :model-value="chosen?.id ?? ''"
      :options
      @update:model-value="emit('choose', all.get($event)!)"
    />
  </div>
  <template v-if="chosen">
    <div class="row" role="group" aria-label="Move">
      <button
        v-for="(icon, way) in ICONS"
        :key="way"
        data-repeats
        :aria-label="`Move it ${way.toLowerCase()}`"
        :disabled="edit?.hidden"
        @click="emit('move', [2 * STEP * ARROWS[way][0], 2 * STEP * ARROWS[way][1]])"
      >
        <component :is="icon" :size="15" />
      </button>
    </div>
    <div class="row">
      <label
        ><input
          type="checkbox"
          :checked="edit?.hidden"
          @change="change({ hidden: !edit?.hidden })"
        />Hide</label
      >
      <button :disabled="!edit" @click="change({ hidden: false, offset: undefined })">Reset</button>
    </div>
  </template>
  <template v-if="edits.length">
    <div role="group" aria-label="Changed labels">
      <h2>Changed labels</h2>
      <button
        v-for="{ id, name, hidden } in edits"
        :key="id"
        class="quiet small entry"
        :aria-pressed="id === chosen?.id"
        @click="emit('choose', { id, name })"
      >
        {{ name }} ({{ hidden ? 'hidden' : 'moved' }})
      </button>
    </div>
    <div><button @click="emit('change', [])">Reset all labels</button></div>
  </template>
</template>
