import { segmentsOf } from '../../sources/words/segments.ts';
import { nameOf, type WordList } from '../../sources/words/word-list.ts';

const HEADINGS = [
  ...['ID', 'DOCULECT', 'CONCEPT', 'FORM', 'TOKENS', 'COGID', 'COGNATE_SETS', 'LOAN'],
  ...['NAME', 'GLOTTOCODE', 'ISO', 'FAMILY', 'LATITUDE', 'LONGITUDE'],
];

const FORM_HEADINGS = { segmented: 'FORM', ipa: 'IPA', spelling: 'ORTHOGRAPHY', asjp: 'ASJP' };

/** A row for each form, under LingPy's headings. COGID is a number for the form's first set, as LingPy wants it, or 0. */
export function formSheet({ notation, concepts, languages }: WordList): (string | number)[][] {
  const rows: (string | number)[][] = [HEADINGS.with(3, FORM_HEADINGS[notation])];
  const numbers = new Map<string, number>();
  const numberOf = (set: string): number => numbers.get(set) ?? numbers.set(set, numbers.size + 1).size;
  concepts.forEach(({ label: concept }, at) => {
    for (const variety of languages) {
      const { glottocode, iso, family, latitude, longitude } = variety.facts ?? {};
      const facts = [nameOf(variety), glottocode, iso, family, latitude, longitude].map((fact) => fact ?? '');
      for (const form of variety.cells[at])
        rows.push([
          ...[
            rows.length,
            variety.label,
            concept,
            form.text,
            form.segments ?? segmentsOf(form, notation).join(' '),
          ],
          ...[
            form.sets ? numberOf(`${at} ${form.sets[0]}`) : 0,
            form.sets?.join('; ') ?? '',
            form.loan ? 'yes' : 'no',
          ],
          ...facts,
        ]);
    }
  });
  return rows;
}
