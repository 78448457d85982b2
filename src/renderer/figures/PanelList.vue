<script setup lang="ts">
import { ArrowLeft, ArrowRight, Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { FIGURE_LIMITS, letterOf, type Panel } from '../../shared/figures/print/design.ts';
import ButtonTabs from '../components/ButtonTabs.vue';

const props = defineProps<{ panels: Panel[]; editable: boolean }>();
const emit = defineEmits<{ change: [panels: Panel[]] }>();
const chosen = defineModel<number>('place', { required: true });

const place = computed(() => Math.min(chosen.value, props.panels.length - 1));
const letters = computed(() => Object.fromEntries(props.panels.map((_, k) => [String(k), letterOf(k)])));

function change(panels: Panel[], to: number): void {
  emit('change', panels);
  chosen.value = to;
}

const add = (): void =>
  change([...props.panels, { ...props.panels[place.value], title: '' }], props.panels.length);
const move = (to: number): void =>
  change(props.panels.with(to, props.panels[place.value]).with(place.value, props.panels[to]), to);
</script>

<template>
  <ButtonTabs
    v-if="panels.length > 1"
    label="Panel"
    :model-value="String(place)"
    :options="letters"
    @update:model-value="chosen = Number($event)"
  />
  <div v-if="editable" class="row">
    <button :disabled="panels.length >= FIGURE_LIMITS.panels" @click="add">
      <Plus :size="15" />Add a panel
    </button>
    <template v-if="panels.length > 1">
      <button
        class="quiet"
        data-repeats
        aria-label="Move the panel earlier"
        :disabled="place === 0"
        @click="move(place - 1)"
      >
        <ArrowLeft :size="15" />
      </button>
      <button
        class="quiet"
        data-repeats
        aria-label="Move the panel later"
        :disabled="place === panels.length - 1"
        @click="move(place + 1)"
      >
        <ArrowRight :size="15" />
      </button>
      <button
        class="quiet"
        aria-label="Remove the panel"
        @click="change(panels.toSpliced(place, 1), Math.max(0, place - 1))"
      >
        <Trash2 :size="15" />
      </button>
    </template>
  </div>
</template>
