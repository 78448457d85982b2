import { alphabetOf, encode, LATIN } from '../text/alphabet.ts';
import type { ImportChoices } from '../text/import-choices.ts';
import { scriptOf } from '../text/script.ts';
import { compileRules, speller } from '../text/spelling.ts';
import { SOUND_RULES, type Spelling } from './spellings.ts';

/** A corpus's sentences, with its own rules. */
export interface NgramText extends Pick<ImportChoices, 'rules' | 'native'> {
  text: string;
}

/** An apostrophe doesn't end a word. */
const BETWEEN_WORDS = /[^\p{L}\p{M}'’]+/gu;

/**
 * A text's words, a line each, and the function that turns such lines into the letters that are counted.
 * A method stored without a spelling knew nothing of a corpus's rules.
 */
export function wordsOf(
  { text, rules = '', native }: NgramText,
  spelling?: Spelling,
): { words: string; spell(words: string): string } {
  // Rules come first, since they may give a digit or a mark of punctuation the value of a letter.
  const words = (spelling ? compileRules(rules)(text) : text).replace(BETWEEN_WORDS, '\n');
  const bySound = spelling && spelling !== 'letters';
  const spell = speller(bySound ? { rules: SOUND_RULES } : { native: spelling && native });
  // Transliteration would give kanji their Mandarin sounds, and so make Japanese a kind of Chinese.
  const hasKanji = bySound && scriptOf(words) === 'Japanese';
  return {
    words: hasKanji ? words.replace(/\p{Script=Han}+/gu, '\n') : words,
    spell: (some) => spell(some).lines,
  };
}

/** Texts as symbols: a letter's place in `alphabet`, whose first is the end of a word. */
export interface SpeltTexts {
  alphabet: string;
  symbols: Uint16Array[];
}

export function spellTexts(texts: Iterable<NgramText>, spelling?: Spelling): SpeltTexts {
  const alphabets: string[] = [];
  const all = Array.from(texts, (text) => {
    const { words, spell } = wordsOf(text, spelling);
    const spelt = spell(words);
    alphabets.push(text.native ? [...new Set(spelt)].join('').replace('\n', '') : LATIN);
    return spelt;
  });
  const alphabet = `\n${alphabetOf(alphabets)}`;
  return { alphabet, symbols: all.map((spelt) => encode(spelt, alphabet)) };
}
