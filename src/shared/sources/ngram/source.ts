import type { Cite, Sentences } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import { plural } from '../../wording.ts';
import type { Circumstances, Source } from '../source.ts';
import { lettersTest, SCRIPT_CAVEAT, textsSentence } from '../text/describe.ts';
import type { NgramMethod } from './method.ts';
import { SPELLINGS, type Spelling } from './spellings.ts';

const MERGED = 'h was dropped, c, q and x were written k, z was written s and f was written p';
const SPELT: Record<Spelling, string | false> = {
  letters: false,
  light: `Then ${MERGED}, o and w were written u, e, y and j were written i, and doubled letters were made single.`,
  consonants: `So that scripts would look alike, only consonants were kept: ${MERGED}, doubled letters were made single, and vowels, y, j, w and v were left out.`,
  combined:
    'Each word was written in three ways: as it was, with letters of similar sound merged, and in consonants alone.',
};

const lengthsOf = ({ lengths }: NgramMethod): string => [...new Set(lengths)].join(' to ');

/** What `wordsOf` does besides transliterating. */
function scriptSentences({ texts }: Circumstances): Sentences {
  const has = (...scripts: string[]): boolean => texts.some(({ script }) => scripts.includes(script!));
  return [
    has('Cyrillic', 'Greek', 'Arabic', 'Hebrew') &&
      'A few letters of other scripts were first written as their Latin counterparts are, such as h for the sound of Scots loch.',
    has('Japanese') && 'Japanese kanji were left out, since transliteration would read them as Mandarin.',
  ];
}

function ngramSentences(method: NgramMethod, run: Circumstances, cite: Cite): Sentences {
  const { spelling = 'letters', lengths } = method;
  const ruled = method.spelling && run.texts.filter(({ rules }) => rules?.trim()).length;
  const native = method.spelling === 'letters' && run.texts.filter((text) => text.native).length;
  const averaged = [
    lengths[0] !== lengths[1] && 'the lengths',
    spelling === 'combined' && 'the spellings',
  ].filter(Boolean);
  return [
    textsSentence(run, cite),
    `Their words were transliterated to the letters a–z${native ? ` (except in ${plural(native, 'text')}, where the native alphabet was kept)` : ''}` +
      `${ruled ? `, after our own spelling rules were applied to ${plural(ruled, 'text')}` : ''}.`,
    ...(spelling === 'letters' ? [] : scriptSentences(run)),
    SPELT[spelling],
    `Character n-grams of length ${lengthsOf(method)} were counted within words, with a boundary at each end.`,
    `Languages were compared by the ${spelling === 'letters' ? 'Bhattacharyya distance' : 'squared Hellinger distance, which is one minus the Bhattacharyya coefficient'}` +
      `${cite(REFERENCES.bhattacharyya)}${spelling === 'letters' ? '' : ','} between their n-gram frequencies${averaged.length ? `, averaged over ${averaged.join(' and ')}` : ''}.`,
    spelling !== 'letters' &&
      "Each distance was scaled by the geometric mean of the two languages' remoteness, taken as a language's mean distance to the farther half of the others.",
  ];
}

export const ngramSource: Source<NgramMethod> = {
  title: 'n-grams',
  hasTree: true,
  inputs: ({ spelling }) => ({ kind: 'texts', part: 'text', ruled: spelling !== undefined }),
  measures: () => 'distances',
  distances: () => [],
  tests: {
    letters: lettersTest("each n-gram's count was multiplied by the weights of its letters"),
    bootstrap: {
      title: 'resampled text',
      replicate: 'text resampling',
      describe: (cite) =>
        `The texts were resampled${cite(REFERENCES.bootstrap)} by cutting each one into 50 blocks and drawing them with replacement.`,
    },
  },
  support: 'letters',

  describe: (method) =>
    (method.spelling ?? 'letters') === 'letters'
      ? `Bhattacharyya distances of ${lengthsOf(method)}-letter n-grams within words`
      : `Scaled Hellinger distances of ${lengthsOf(method)}-letter n-grams within words, with ${SPELLINGS[method.spelling!].name}`,
  settings: ({ lengths, spelling = 'letters' }) => ({
    'N-gram lengths': lengths.join(' to '),
    Spelling: spelling,
  }),
  methods: ngramSentences,
  caveats: ({ spelling }) => [
    spelling === 'consonants'
      ? 'This distance measures loanwords, spelling and genre as well as descent.'
      : SCRIPT_CAVEAT,
  ],
};
