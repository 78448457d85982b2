import { useWindowSize } from '@vueuse/core';
import { computed, ref } from 'vue';
import { DEFAULT_STYLE, FONT_FAMILY, type FigureStyle } from '../../shared/figures/style.ts';
import { DARK, PRINT } from '../../shared/figures/themes.ts';
import { theme } from '../state/theme.ts';

/** Figures are laid out in points, and shown this many pixels to the point. */
export const ZOOM = 1.6;

const FONT = `100px ${FONT_FAMILY}`;
const canvas = document.createElement('canvas').getContext('2d')!;
const widths = new Map<string, number>();

/** Text can't be measured before then. */
export const fontLoaded = ref(false);
void document.fonts.load(FONT).finally(() => {
  canvas.font = FONT;
  fontLoaded.value = true;
});

function measure(text: string): number {
  if (!widths.has(text)) widths.set(text, canvas.measureText(text).width / 100);
  return widths.get(text)!;
}

const { height } = useWindowSize();
/** How tall a figure can be and still be seen whole under a run's heading, in points. */
export const tallest = computed(() => Math.max(440, height.value - 300) / ZOOM);

export const figureTheme = computed(() => (theme.value === 'dark' ? DARK : PRINT));

export const screenStyle = (pixels: number): FigureStyle => ({
  ...DEFAULT_STYLE,
  width: pixels / ZOOM,
  leastSize: 4.5,
  screen: true,
  theme: figureTheme.value,
  measure,
});
