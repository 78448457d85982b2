import { z } from 'zod';
import { FIGURE_LIMITS, type PrintStyle } from './design.ts';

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
    note: 'It takes TIFF.',
  },
  { name: 'Frontiers', widths: [85, 180], leastDpi: 300, note: SECOND_HAND },
  { name: 'Benjamins', leastDpi: 300, note: `It takes TIFF. ${SECOND_HAND}` },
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

export const describeJournal = (journal: Journal): string => {
  const rules = [
    ...Object.values(ruleTexts(journal)),
    journal.mostMegabytes && `files under ${journal.mostMegabytes} MB`,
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
