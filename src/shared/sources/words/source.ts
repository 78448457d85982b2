import { citeData } from '../../reporting/credit.ts';
import { applying, type Cite, type Credit, type Sentences } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import { plural } from '../../wording.ts';
import type { Source } from '../source.ts';
import { cognateCharacters } from './characters.ts';
import type { WordsMethod } from './method.ts';
import { LOANS, SOUNDS, WORD_DISTANCES } from './settings.ts';
import { NOTATIONS } from './word-list.ts';

const credit = ({ list, credit }: WordsMethod): Credit | undefined =>
  credit ? { title: list.name, text: credit, edited: list.edited } : undefined;

const comparesSounds = ({ distance }: WordsMethod): boolean => distance !== 'cognates';

const LDN =
  'the mean, over the concepts that both have, of the Levenshtein distance between their words divided by the length of the longer, ' +
  'with synonyms averaged';

function distanceSentences(method: WordsMethod, cite: Cite): Sentences {
  const { distance, sounds, list } = method;
  if (!comparesSounds(method)) {
    return [
      'The distance between two languages was −ln s, with s the share of the concepts judged in both for which they have a cognate set in common.',
      'Any synonym could supply the set, and a pair with none in common was given half of one.',
    ];
  }
  return [
    `The forms were in ${NOTATIONS[list.notation]}.`,
    sounds === 'classes' &&
      `Each segment was replaced by its sound class, along the lines of ASJPcode${cite(REFERENCES.asjpCode)}, and tones were dropped.`,
    distance === 'ldn'
      ? `The distance between two languages was LDN${cite(REFERENCES.ldnd)}: ${LDN}.`
      : `The distance between two languages was LDND${cite(REFERENCES.ldnd)}: ${LDN}. That mean was divided by the same mean for their words for different concepts.`,
  ];
}

export const wordsSource: Source<WordsMethod> = {
  title: 'word lists',
  hasTree: true,
  inputs: (method) => ({
    kind: 'document',
    noun: 'word list',
    version: method.list,
    changed: (facts) => ({ ...method, list: { ...method.list, ...facts } }),
  }),
  measures: () => 'distances',
  distances: () => [],
  tests: {
    bootstrap: {
      title: 'bootstrap',
      replicate: 'bootstrap replicate',
      describe: (cite) =>
        `For the bootstrap${cite(REFERENCES.bootstrap)}, the concepts were drawn with replacement.`,
    },
  },
  support: 'bootstrap',
  relatedness: 'permutation',

  describe: (method) =>
    applying([
      comparesSounds(method)
        ? `${WORD_DISTANCES[method.distance]} of the ${method.sounds === 'classes' ? SOUNDS.classes : 'segments'} of the words for ${plural(method.list.concepts.length, 'concept')}`
        : `Shared cognates among ${plural(method.list.concepts.length, 'concept')}`,
      method.loans === 'out' && 'without loans',
    ]).join(', '),
  settings: (method) => ({
    'Word list': `${method.list.name}, version ${method.list.hash.slice(0, 12)}`,
    Distance: WORD_DISTANCES[method.distance],
    ...(comparesSounds(method) && { Sounds: SOUNDS[method.sounds] }),
    Loans: LOANS[method.loans],
  }),
  methods: (method, run, cite) => [
    `We compared ${plural(run.languages.length, 'language')} on ${plural(method.list.concepts.length, 'concept')} ` +
      `of the word list “${method.list.name}”${citeData(credit(method), cite)}.`,
    ...method.disclosures.leftOut,
    method.loans === 'out' ? 'Forms marked as loans were left out.' : 'Loans counted like other forms.',
    ...distanceSentences(method, cite),
    method.distance === 'ldnd' &&
      method.bootstrap > 0 &&
      'When concepts were resampled, that divisor was held fixed.',
  ],
  caveats: (method) => [
    comparesSounds(method)
      ? 'This distance measures how alike words sound, which borrowing and chance also bring about.'
      : `This distance counts retained words and ${method.loans === 'out' ? 'unmarked ' : ''}loans as well as shared innovations.`,
    comparesSounds(method) &&
      method.list.notation === 'spelling' &&
      'The forms were compared as they are spelt, so differences of orthography count too.',
    ...method.disclosures.unlinked,
  ],
  characters: (method, json) => cognateCharacters(JSON.parse(json), method),
  credit,
  reading: ({ reading }) => reading,
};
