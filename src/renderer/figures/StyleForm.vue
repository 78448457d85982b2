<script setup lang="ts">
import { computed, ref } from 'vue';
import type { FigureReplies } from '../../shared/api/figures.ts';
import { FIGURE_LIMITS, type Design, type PrintStyle } from '../../shared/figures/print/design.ts';
import { conformed, describeJournal, type Journal } from '../../shared/figures/print/journals.ts';
import ChoiceField from '../components/ChoiceField.vue';
import MenuButton from '../components/MenuButton.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import AddFontButton from './AddFontButton.vue';
import FormNumber from './FormNumber.vue';
import JournalDialog from './JournalDialog.vue';
import RemoveFontButton from './RemoveFontButton.vue';
import { carry } from './runs.ts';

const props = defineProps<{
  figure: string;
  fonts: FigureReplies['figures.fonts'];
  journals: FigureReplies['figures.journals'];
}>();
const design = defineModel<Design>({ required: true });
const emit = defineEmits<{ restyle: [change: Partial<PrintStyle>] }>();

const { leastMm, mostMm, leastPoints, mostPoints, leastDpi, mostDpi } = FIGURE_LIMITS;
const CHOICES = {
  palette: ['Colours', { 'okabe-ito': 'Okabe-Ito', tol: 'Tol, muted', grey: 'greyscale, with shapes' }],
  labels: ['Labels', { names: 'names', codes: 'codes', none: 'none' }],
  support: ['Support', { all: 'all values', majority: 'from 50%', none: 'none' }],
} as const;

const style = computed(() => design.value.style);
const set =
  (key: keyof PrintStyle) =>
  (value: unknown): void =>
    emit('restyle', { [key]: value });
const byName = (items: { name: string }[]): Record<string, string> =>
  Object.fromEntries(items.map(({ name }) => [name, name]));
const journal = computed(() => props.journals.find(({ name }) => name === style.value.journal));
const editing = ref(false);
const follow = (rules?: Journal): void =>
  emit('restyle', rules ? conformed(style.value, rules) : { journal: null });
const ownFont = computed(() =>
  props.fonts.some(({ name, bundled }) => name === style.value.font && !bundled),
);

const others = useQuery(
  async () => (await api('figures.list')).filter(({ figure }) => figure !== props.figure),
  () => null,
);
function copyStyle(id: string): Promise<void> {
  const model = others.value!.find(({ figure }) => figure === id)!.design;
  return carry(design, api('figures.restyle', { design: design.value, model }));
}
</script>

<template>
  <div class="fields">
    <ChoiceField
      label="Journal"
      :model-value="style.journal ?? ''"
      :options="{ '': 'none', ...byName(journals) }"
      @update:model-value="(wanted) => follow(journals.find(({ name }) => name === wanted))"
    />
    <p class="muted small">
      {{ journal && describeJournal(journal) }}
      <button class="quiet link" @click="editing = true">
        {{ journal ? 'Edit its rules' : 'Add a journal' }}
      </button>
    </p>
    <FormNumber
      label="Width"
      unit="mm"
      :value="style.widthMm"
      :range="[leastMm, mostMm]"
      :commit="set('widthMm')"
    >
      <button
        v-for="width in journal?.widths.length ? journal.widths : [85, 180]"
        :key="width"
        class="quiet small"
        :aria-label="`${width} mm`"
        :aria-pressed="width === style.widthMm"
        @click="set('widthMm')(width)"
      >
        {{ width }}
      </button>
    </FormNumber>
    <FormNumber
      label="Height"
      unit="mm"
      empty="as needed"
      :value="style.heightMm"
      :range="[leastMm, mostMm]"
      :commit="set('heightMm')"
    />
    <ChoiceField
      label="Font"
      :model-value="style.font"
      :options="byName(fonts)"
      @update:model-value="set('font')($event)"
    />
    <FormNumber
      label="Text"
      unit="pt"
      :value="style.fontSize"
      :range="[leastPoints, mostPoints]"
      :commit="set('fontSize')"
    />
    <FormNumber
      label="Lines"
      unit="pt"
      :value="style.lineWidth"
      :range="[0.1, 6]"
      :commit="set('lineWidth')"
    />
    <ChoiceField
      v-for="([label, options], key) in CHOICES"
      :key
      :label
      :options="options as Record<string, string>"
      :model-value="style[key]"
      @update:model-value="set(key)($event)"
    />
    <FormNumber
      v-if="design.panels.length > 1"
      label="Columns"
      whole
      :value="style.columns"
      :range="[1, 6]"
      :commit="set('columns')"
    />
    <FormNumber
      label="PNG, TIFF"
      unit="dpi"
      whole
      :value="style.dpi"
      :range="[leastDpi, mostDpi]"
      :commit="set('dpi')"
    />
  </div>
  <div class="row">
    <RemoveFontButton v-if="ownFont" :font="style.font" :figure @removing="set('font')('Arimo')" />
    <AddFontButton v-else />
    <MenuButton
      v-if="others?.length"
      upward
      :options="Object.fromEntries(others.map(({ figure, name }) => [figure, name]))"
      @choose="copyStyle"
      >Take the style of</MenuButton
    >
  </div>
  <JournalDialog v-if="editing" :journal @close="editing = false" @saved="follow" />
</template>

<style scoped>
button.link {
  min-height: 24px;
  padding: 0;
  color: var(--accent-ink);
  text-decoration: underline;
}
.row {
  gap: 4px 6px;
}
</style>
