import { z } from 'zod';
import { nameKey } from '../../wording.ts';
import { FIGURE_LIMITS, type PrintStyle } from './design.ts';
import { FIGURE_FORMATS, FORMAT_TITLES, type FigureFormat } from './formats.ts';

const limit = z.number().positive().nullable().default(null);

/** A journal's rules for figures. Null is no rule. */
export const journalSchema = z
  .object({
    name: z.string().trim().min(1).max(100),
    /** In millimetres. */
    widths: z.array(z.number().min(FIGURE_LIMITS.leastMm).max(FIGURE_LIMITS.mostMm)).max(10).default([]),
    /** Any width between the least and the most of `widths` will do. */
    between: z.boolean().default(false),
    mostHeight: limit,
    leastFont: limit,
    mostFont: limit,
    leastDpi: limit,
    mostDpi: limit,
    mostMegabytes: limit,
    /** With none, any will do. */
    formats: z.array(z.enum(FIGURE_FORMATS)).default([]),
    fonts: z.array(z.string().trim().min(1).max(100)).max(20).default([]),
    note: z.string().trim().max(500).default(''),
  })
  .refine(({ leastFont, mostFont }) => (leastFont ?? 0) <= (mostFont ?? Infinity), {
    path: ['mostFont'],
    error: 'The largest text cannot be smaller than the smallest.',
  })
  .refine(({ leastDpi, mostDpi }) => (leastDpi ?? 0) <= (mostDpi ?? Infinity), {
    path: ['mostDpi'],
    error: 'The greatest resolution cannot be below the least.',
  });
export type Journal = z.output<typeof journalSchema>;

const SECOND_HAND = 'These rules are second-hand: check them against the guidelines for authors.';

export const BUILT_IN_JOURNALS: Journal[] = [
  {
    name: 'PLOS',
    widths: [66.8, 190.5],
    between: true,
    mostHeight: 222.3,
    leastFont: 8,
    mostFont: 12,
    leastDpi: 300,
    mostDpi: 600,
    mostMegabytes: 10,
    formats: ['tiff'],
    fonts: ['Arial', 'Times', 'Symbol'],
  },
  { name: 'Frontiers', widths: [85, 180], leastDpi: 300, note: SECOND_HAND },
  { name: 'Benjamins', leastDpi: 300, formats: ['tiff'], note: SECOND_HAND },
].map((rules) => journalSchema.parse(rules));

const clamp = (value: number, least: number | null, most: number | null): number =>
  Math.min(most ?? Infinity, Math.max(least ?? 0, value));

/** The nearest style that keeps the journal's rules. */
export function conformed(style: PrintStyle, journal: Journal): PrintStyle {
  const { widths, between, mostHeight, leastFont, mostFont, leastDpi, mostDpi } = journal;
  const gap = (width: number): number => Math.abs(width - style.widthMm);
  return {
    ...style,
    journal: journal.name,
    widthMm:
      between && widths.length
        ? clamp(style.widthMm, Math.min(...widths), Math.max(...widths))
        : (widths.toSorted((a, b) => gap(a) - gap(b))[0] ?? style.widthMm),
    heightMm: style.heightMm && clamp(style.heightMm, null, mostHeight),
    fontSize: clamp(style.fontSize, leastFont, mostFont),
    dpi: Math.round(clamp(style.dpi, leastDpi, mostDpi)),
  };
}

const span = (least: number | null, most: number | null, unit: string): string | null =>
  least && most
    ? `${least} to ${most} ${unit}`
    : least
      ? `at least ${least} ${unit}`
      : most
        ? `at most ${most} ${unit}`
        : null;

/** Each rule in words, by the setting that it bounds. */
function ruleTexts(journal: Journal): Record<'widthMm' | 'heightMm' | 'fontSize' | 'dpi', string | null> {
  const { widths, between, mostHeight, leastFont, mostFont, leastDpi, mostDpi } = journal;
  const width = between ? span(Math.min(...widths), Math.max(...widths), 'mm') : `${widths.join(' or ')} mm`;
  const font = span(leastFont, mostFont, 'pt');
  return {
    widthMm: widths.length ? `a width of ${width}` : null,
    heightMm: mostHeight ? `a height of at most ${mostHeight} mm` : null,
    fontSize: font && `text of ${font}`,
    dpi: span(leastDpi, mostDpi, 'dpi'),
  };
}

const formatRule = ({ formats }: Journal): string =>
  formats.map((format) => FORMAT_TITLES[format]).join(' or ');

/** Arimo was drawn to take Arial's place, and Times New Roman is a Times. */
const isOneOf = (font: string, taken: string[]): boolean =>
  taken.some(
    (name) =>
      `${nameKey(font === 'Arimo' ? 'Arial' : font)} `.startsWith(`${nameKey(name)} `) ||
      nameKey(name) === nameKey(font),
  );

const fontRule = ({ fonts }: Journal): string =>
  fonts.map((font) => (nameKey(font) === 'arial' ? `${font} (for which Arimo stands)` : font)).join(' or ');

/** These don't stop an export: a PDF may be for a co-author, and some letters are in no font that a journal takes. */
export function objectionsOf(journal: Journal, used: { fonts: string[]; format?: FigureFormat }): string[] {
  const { name, formats, fonts } = journal;
  const others = fonts.length ? used.fonts.filter((font) => !isOneOf(font, fonts)) : [];
  return [
    used.format &&
      formats.length > 0 &&
      !formats.includes(used.format) &&
      `${name} asks for ${formatRule(journal)}, not ${FORMAT_TITLES[used.format]}.`,
    others.length > 0 &&
      `${name} asks for ${fontRule(journal)}, and the figure has text in ${others.join(' and ')}.`,
  ].filter((objection) => typeof objection === 'string');
}

export const describeJournal = (journal: Journal): string => {
  const rules = [
    formatRule(journal),
    ...Object.values(ruleTexts(journal)),
    journal.mostMegabytes && `files under ${journal.mostMegabytes} MB`,
    fontRule(journal),
  ];
  return `${journal.name} asks for ${rules.filter(Boolean).join(', ') || 'nothing in particular'}. ${journal.note}`.trim();
};

export function brokenRules(style: PrintStyle, journal: Journal): string[] {
  const kept = conformed(style, journal);
  return Object.entries(ruleTexts(journal)).flatMap(([key, rule]) => {
    const setting = key as keyof PrintStyle;
    return kept[setting] === style[setting] ? [] : `${journal.name} asks for ${rule}, not ${style[setting]}.`;
  });
}
