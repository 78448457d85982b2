import { InputError } from '../errors.ts';
import { justNamed, type LanguageFacts } from '../languages.ts';
import { quote } from '../wording.ts';
import { readNumber } from './cells.ts';

/** The columns that describe a row, by what people call them. */
const HEADINGS = {
  label: /^(labels?|id|code|abbr(eviation)?|taxon|taxa)$/,
  language: /^(languages?|languagename|lang|doculect|variety)$/,
  parameter: /^(parameters?|parametername|features?|characters?)$/,
  name: /^name$/,
  condition: /^(implication(s|alconditions?)?|conditions?)$/,
  glottocode: /^glotto(log)?code$/,
  iso: /^iso(639p?3?)?(code)?$/,
  latitude: /^lat(itude)?$/,
  longitude: /^(lon|long|lng|longitude)$/,
  family: /^(toplevel)?family$/,
  number: /^(no|nr|number|)$/,
  remark: /^(notes?|comments?|remarks?|sources?|location|macroarea|description)$/,
};

export type Heading = keyof typeof HEADINGS;

export function headingOf(cell: string): Heading | undefined {
  const plain = cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  if (plain === '') return cell === '#' ? 'number' : undefined;
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(plain));
}

export const GLOTTOCODE = /^[a-z0-9]{4}\d{4}$/;

/** `field` gives a row's cell under a heading. `place` says where the row is. */
export function readLanguageFacts(
  name: string,
  field: (heading: Heading) => string | undefined,
  place: string,
): LanguageFacts {
  const text = (heading: Heading): string | null =>
    /^(|-|–|\?|na|n\/a)$/i.test(field(heading) ?? '') ? null : field(heading)!;
  function degrees(heading: 'latitude' | 'longitude', most: number): number | null {
    const cell = text(heading);
    const value = cell === null ? null : readNumber(cell.replace(/°$/, ''));
    if (value === null || Math.abs(value) <= most)
      return value !== null && Math.abs(value) > 180 ? value - 360 * Math.sign(value) : value;
    throw new InputError(
      `${place}: the ${heading} of ${quote(name)}, ${quote(cell!)}, is not a number of degrees from -${most} to ${most}.`,
    );
  }
  return {
    ...justNamed(name),
    iso: text('iso')?.toLowerCase() ?? null,
    glottocode: text('glottocode')?.toLowerCase() ?? null,
    latitude: degrees('latitude', 90),
    longitude: degrees('longitude', 360),
    family: text('family'),
  };
}
