import { InputError } from '../errors.ts';
import { justNamed, type LanguageFacts } from '../languages.ts';
import { quote } from '../wording.ts';
import { readNumber } from './cells.ts';

/** The columns that describe a row, by what people call them. */
const HEADINGS = {
  label: /^(labels?|id|code|abbr(eviation)?|taxon|taxa)$/,
  language: /^(languages?|language(name|id)|lang|doculect|variety)$/,
  parameter: /^(parameters?|(parameter|feature)(name|id)|features?|characters?)$/,
  name: /^name$/,
  condition: /^(implication(s|alconditions?)?|conditions?)$/,
  glottocode: /^glotto(log)?code$/,
  iso: /^iso(639p?3?)?(code)?$/,
  latitude: /^(lat|(decimal)?latitude(dd|decimal)?(deg|degrees)?(n|north|wgs84)?)$/,
  longitude: /^(lon|long|lng|(decimal)?longitude(dd|decimal)?(deg|degrees)?(e|east|wgs84)?)$/,
  family: /^(toplevel)?family$/,
  number: /^(no|nr|number|)$/,
  remark: /^(notes?|comments?|remarks?|sources?|location|macroarea|description)$/,
};

const ANY_HEADING = new RegExp(
  Object.values(HEADINGS)
    .map(({ source }) => source)
    .join('|'),
);

export type Heading = keyof typeof HEADINGS;

/** Those that may stand over the labels, the likeliest first. */
export const NAMING: Heading[] = ['label', 'language', 'name', 'parameter'];

export const plainHeading = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Headings of what people keep beside their values, and words in the headings of such text. */
const BOOKKEEPING =
  /^((double)?check|((double)?checked|verified|confirmed|reviewed|approved|validated|proofread)(by.*|on.*)?|confidence|certainty|done|ok|complete(d)?|include(d)?|totals?|legend|key|unnamed\d+)$/;
/** Over + and -, or yes and no, these name a parameter, such as that of count nouns. */
const FIGURES =
  /^((number|count|total|sum)of(yes|plus|ones|languages|known|)|sum|mean|average|count|coverage|pages?|year|date|speakers|population|index)$/;
const NOTES =
  /\b(notes?|comments?|remarks?|sources?|ref(erence)?s?|examples?|coder|authors?|informants?|status|area|region|country\w*|codes?|genus|branch|(sub)?group|section|domain|category|by)\b/i;

export const isBookkeeping = ({ title, notation }: { title: string; notation: string }): boolean =>
  BOOKKEEPING.test(plainHeading(title)) ||
  (!/signs|words/.test(notation) && FIGURES.test(plainHeading(title))) ||
  (notation === 'text' && NOTES.test(title.replaceAll(/[_.]/g, ' ')));

export function headingOf(cell: string): Heading | undefined {
  const plain = plainHeading(cell);
  if (plain === '') return cell === '#' ? 'number' : undefined;
  if (!ANY_HEADING.test(plain)) return undefined;
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(plain));
}

export const GLOTTOCODE = /^[a-z0-9]{4}\d{4}$/;

const MIN_NAN = /\b(min ?nan|southern min|hokkien|taiwanese|teochew|amoy|xiamen|nan)\b/i;

const SEXAGESIMAL = /^([-−–+]?[\d.,]+) *(?:[°º] *(?:([\d.,]+) *['′’]? *(?:([\d.,]+) *(?:["″”]|''|′′))?)?)?$/;

/** 46.5, 46.5° N or 46°30′00″N. `sides` has the letters for plus and minus. NaN for anything else. */
function readDegrees(cell: string, sides: 'NS' | 'EW'): number {
  if (!Number.isNaN(readNumber(cell))) return readNumber(cell);
  const side = new RegExp(`^[${sides}]|[${sides}]$`, 'i').exec(cell)?.[0] ?? '';
  const [, whole = '', ...parts] = SEXAGESIMAL.exec(cell.replace(side, '').trim()) ?? [];
  const [minutes, seconds] = [0, 1].map((k) => readNumber(parts[k] ?? '0'));
  const sign = /^[-−–]/.test(whole) || side.toUpperCase() === sides[1] ? -1 : 1;
  return minutes < 60 && seconds < 60
    ? sign * (Math.abs(readNumber(whole)) + minutes / 60 + seconds / 3600)
    : NaN;
}

/** `field` gives a row's cell under a heading. `place` says where the row is. */
export function readLanguageFacts(
  name: string,
  field: (heading: Heading) => string | undefined,
  place: string,
): LanguageFacts {
  const text = (heading: Heading): string | null =>
    /^(|-|–|\?|nan?|null|#?n\/a)$/i.test(field(heading) ?? '') ? null : field(heading)!;
  function degrees(heading: 'latitude' | 'longitude', most: number): number | null {
    const cell = text(heading);
    const value = cell === null ? null : readDegrees(cell, heading === 'latitude' ? 'NS' : 'EW');
    if (value === null || Math.abs(value) <= most)
      return value !== null && Math.abs(value) > 180 ? value - 360 * Math.sign(value) : value;
    throw new InputError(
      `${place}: the ${heading} of ${quote(name)}, ${quote(cell!)}, is not a number of degrees from -${most} to ${most}.`,
    );
  }
  return {
    ...justNamed(name),
    // Elsewhere it is how Python writes a missing value.
    iso: field('iso') === 'nan' && MIN_NAN.test(name) ? 'nan' : (text('iso')?.toLowerCase() ?? null),
    glottocode: text('glottocode')?.toLowerCase() ?? null,
    latitude: degrees('latitude', 90),
    longitude: degrees('longitude', 360),
    family: text('family'),
  };
}
