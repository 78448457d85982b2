// Sizes at which a figure that does not fit would.
import { range } from '../../arrays.ts';
import type { FigureStyle } from '../style.ts';
import { FIGURE_LIMITS, type Design, type PrintStyle } from './design.ts';
import { brokenRules, conformed } from './journals.ts';
import { layOut, type Commission } from './sheet.ts';

export interface Offer {
  title: string;
  /** Every offer has been laid out and found to fit. */
  change: Partial<PrintStyle>;
  /** The trees also become circular. */
  circular?: boolean;
}

/** The design with the offer taken. A circular tree has its labels elsewhere, so their edits go. */
export const accepted = (design: Design, { change, circular }: Omit<Offer, 'title'>): Design => ({
  ...design,
  style: { ...design.style, ...change },
  panels: design.panels.map((panel) =>
    circular && panel.kind === 'dendrogram' ? { ...panel, kind: 'circular', labelEdits: [] } : panel,
  ),
});

const LEAST_OFFERED_FONT = 5;
const MOST_OFFERED_COLUMNS = 3;
const GROWTH = 1.3;

type Fits = (change: Partial<PrintStyle>) => Promise<boolean>;

function trial(commission: Commission, measure: FigureStyle['measure']): Fits {
  return async (change) => {
    const style = { ...commission.design.style, ...change };
    const journal = style.journal === null ? undefined : commission.journal;
    if (journal && brokenRules(style, journal).length) return false;
    const { misfits } = await layOut(
      { ...commission, journal, design: { ...commission.design, style } },
      measure,
    );
    return misfits.length === 0;
  };
}

/** Close to the least width above `from` that fits, in whole millimetres. */
async function widen(fits: Fits, from: number, most: number): Promise<number | undefined> {
  let low: number;
  let high = from;
  do {
    if (high >= most) return undefined;
    [low, high] = [high, Math.min(most, Math.ceil(high * GROWTH))];
  } while (!(await fits({ widthMm: high })));
  while (high - low > Math.max(2, 0.03 * high)) {
    const middle = Math.round((low + high) / 2);
    if (await fits({ widthMm: middle })) high = middle;
    else low = middle;
  }
  return high;
}

/** The width that a figure needs, if there is one up to `most`. */
export const fittingWidth = (
  commission: Commission,
  measure: FigureStyle['measure'],
  most = FIGURE_LIMITS.mostMm,
): Promise<number | undefined> =>
  widen(
    trial(commission, measure),
    commission.design.style.widthMm,
    commission.journal?.widths.length ? Math.max(...commission.journal.widths) : most,
  );

const together = (...offers: Offer[]): Offer => ({
  title: offers.map(({ title }) => title).join(' and '),
  change: Object.assign({}, ...offers.map(({ change }) => change)),
});

async function firstOfEach(fits: Fits, ways: Offer[][]): Promise<Offer[]> {
  const found: Offer[] = [];
  for (const offers of ways) {
    // The last is the most likely to fit, so a way that leads nowhere costs one try.
    if (offers.length > 2 && !(await fits(offers.at(-1)!.change))) continue;
    for (const offer of offers) {
      if (!(await fits(offer.change))) continue;
      found.push(offer);
      break;
    }
  }
  return found;
}

/** One of each way out: wider, smaller text, another height, other columns, codes. A journal's rules are left only if nothing else helps. */
async function styleOffers(commission: Commission, measure: FigureStyle['measure']): Promise<Offer[]> {
  const { journal } = commission;
  const given = commission.design.style;
  const style = journal ? conformed(given, journal) : given;
  const kept = Object.fromEntries(
    Object.entries(style).filter(([key, value]) => given[key as keyof PrintStyle] !== value),
  );
  const attempt = trial(commission, measure);
  const fits: Fits = (change) => attempt({ ...kept, ...change });
  if (Object.keys(kept).length && (await fits({})))
    return [{ title: `the sizes of ${journal!.name}`, change: kept }];

  const wide = (widthMm: number): Offer => ({ title: `${widthMm} mm wide`, change: { widthMm } });
  const listed = (journal?.widths ?? []).toSorted((a, b) => a - b);
  const widthMm =
    listed.length && !journal!.between
      ? undefined
      : await widen(fits, style.widthMm, listed.at(-1) ?? FIGURE_LIMITS.mostMm);
  const sizes: number[] = [];
  for (
    let size = Math.ceil(2 * style.fontSize - 1) / 2;
    size >= (journal?.leastFont ?? LEAST_OFFERED_FONT);
    size -= size > 8 ? 1 : 0.5
  )
    sizes.push(size);
  const smaller = sizes.map((fontSize) => ({ title: `${fontSize} pt text`, change: { fontSize } }));
  /** At the size of text that was asked for, or else at the largest that fits. */
  const alsoSmaller = (offer: Offer): Offer[] => [offer, ...smaller.map((size) => together(offer, size))];
  const { length: panels } = commission.design.panels;
  const across = Math.min(style.columns, panels);
  // Fewer give each panel more width, and one more makes the figure less tall.
  const columns = [
    ...range(across - 1).map((k) => across - 1 - k),
    ...(across < Math.min(panels, MOST_OFFERED_COLUMNS) ? [across + 1] : []),
  ].map((count) => ({ title: count === 1 ? 'one column' : `${count} columns`, change: { columns: count } }));
  const hasSupport = commission.sources.some((source) => 'result' in source && source.result.support);
  const ways: Offer[][] = [
    widthMm ? [wide(widthMm)] : listed.filter((width) => width > style.widthMm).map(wide),
    smaller,
    style.heightMm ? [{ title: 'its own height', change: { heightMm: null } }] : [],
    ...columns.map((offer) => [offer]),
  ];
  const offers = await firstOfEach(fits, ways);
  // These cost the reader something, so smaller text comes with them only if it is not enough alone.
  const isEnough = offers.some(({ change }) => change.fontSize);
  const omissions: (Offer | false)[] = [
    hasSupport && style.support !== 'none' && { title: 'no support values', change: { support: 'none' } },
    style.labels === 'names' && { title: 'codes for names', change: { labels: 'codes' } },
  ];
  offers.push(
    ...(await firstOfEach(
      fits,
      omissions.map((offer) => (!offer ? [] : isEnough ? [offer] : alsoSmaller(offer))),
    )),
  );
  if (offers.length === 0) {
    // No one change is enough, so they are tried together, at the journal's greatest width.
    const widest = listed
      .filter((width) => width > style.widthMm)
      .slice(-1)
      .map(wide);
    const omitted = omissions.filter((offer) => offer !== false);
    const losses = [[], ...omitted.map((offer) => [offer]), ...(omitted.length > 1 ? [omitted] : [])];
    const mixtures = losses
      .flatMap((loss) =>
        [[], ...columns.map((offer) => [offer])].map((layout) => [...widest, ...layout, ...loss]),
      )
      .filter((parts) => parts.length > 1);
    for (const parts of mixtures)
      if (offers.push(...(await firstOfEach(fits, [alsoSmaller(together(...parts))])))) break;
  }
  if (offers.every(({ change }) => change.widthMm))
    offers.push(
      ...(await firstOfEach(fits, [[{ title: 'no labels', change: { labels: 'none', support: 'none' } }]])),
    );
  for (const offer of offers) offer.change = { ...kept, ...offer.change };
  if (offers.some(({ change }) => change.labels !== 'none')) return offers;

  if (journal || style.heightMm) {
    const free = { ...(journal && { journal: null }), heightMm: null };
    const width = (await attempt(free))
      ? given.widthMm
      : await widen((change) => attempt({ ...free, ...change }), given.widthMm, FIGURE_LIMITS.mostMm);
    const title = `${width} mm wide and its own height${journal ? `, outside the rules of ${journal.name}` : ''}`;
    if (width) offers.unshift({ title, change: { ...free, widthMm: width } });
  }
  return offers;
}

/** Whether it has names, and stays within the height and the journal's rules. */
const keepsToThePage = ({ change }: Offer): boolean =>
  change.labels !== 'none' && change.heightMm !== null && change.journal !== null;

/** Changes of style and, where none of them gets a tree onto the page, a circular tree. */
export async function findOffers(commission: Commission, measure: FigureStyle['measure']): Promise<Offer[]> {
  const { design } = commission;
  const offers = await styleOffers(commission, measure);
  if (offers.some(keepsToThePage) || design.panels.every(({ kind }) => kind !== 'dendrogram')) return offers;
  const round = { ...commission, design: accepted(design, { change: {}, circular: true }) };
  const circle: Offer = { title: 'a circular tree', change: {} };
  const ways = (await trial(round, measure)({}))
    ? [circle]
    : (await styleOffers(round, measure)).filter(keepsToThePage).map((offer) => together(circle, offer));
  return [...ways.map((offer) => ({ ...offer, circular: true })), ...offers];
}
