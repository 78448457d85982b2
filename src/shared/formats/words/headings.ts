// What people call the rows and columns of a word list.
import type { Role } from '../layout.ts';
import { headingOf, plainHeading } from '../headings.ts';

/** For each thing that a column of a long sheet may hold, its headings, the likeliest first. */
const HEADINGS = {
  languages:
    'doculect taxon taxa languageid language languages languagename lang variety varieties dialect dialects lect site sites village villages locality location place',
  concepts:
    'concept concepts gloss glosses meaning meanings parameterid parameter conceptid englishgloss glossenglish english item items glossid',
  values:
    'ipa asjp asjpcode form forms transcription phonetic phonemic pronunciation word lexeme value entry counterpart response orthography spelling',
  segments: 'tokens segments',
  sets: 'cognatesets cogid cognatesetid cognacy cognateset cognateclass cognateid cognate cognates cogset cog class set cogids',
  loans: 'loan loans loanword isloan borrowed borrowing',
  names: 'name languagename',
} satisfies Partial<Record<Role, string>>;
export type Headed = keyof typeof HEADINGS;
export const HEADED = Object.keys(HEADINGS) as Headed[];

const RANKS = Object.fromEntries(HEADED.map((role) => [role, HEADINGS[role].split(' ')]));

/** The likeliest of these headings for a role, or -1. "Form (IPA)" is as good as "Form". */
export function findHeading(cells: string[], role: Headed): number {
  const plain = cells.map((cell) => plainHeading(cell.replace(/\s+[([].*/, '')));
  return RANKS[role].map((heading) => plain.indexOf(heading)).find((at) => at >= 0) ?? -1;
}

export const isHeading = (cell: string, role: Headed): boolean => findHeading([cell], role) === 0;

export const FACTS = ['glottocode', 'iso', 'family', 'latitude', 'longitude'] as const;
export type Fact = (typeof FACTS)[number];

export function factOf(cell: string): Fact | undefined {
  const heading = plainHeading(cell) === 'glottolog' ? 'glottocode' : headingOf(cell);
  return FACTS.find((fact) => fact === heading);
}

/** LingPy's comments and its lines of metadata. A header may begin with # for its numbers. */
export const isComment = ([first]: string[]): boolean =>
  /^(#|@\w+:)/.test(first) && !/^# ?(ID)?$/i.test(first);
