// What of a list counts under a run's settings.
import { segmentsOf } from './segments.ts';
import type { WordSettings } from './settings.ts';
import { isTone, soundClassOf } from './sound-classes.ts';
import type { Form, Notation, WordList } from './word-list.ts';

/** A segment as it is written, and the number by which it is compared. */
export interface Sound {
  segment: string;
  code: number;
  /** Its sound class, if it has one. */
  symbol?: string;
}

/** Reads forms as sounds. Under sound classes, tones are dropped, and a segment without a class stands for itself. */
export class SoundReader {
  readonly #notation: Notation;
  readonly #byClass: boolean;
  readonly #sounds = new Map<string, Sound | null>();
  readonly #codes = new Map<string, number>();
  /** The segments that have no class, each with how often it was met. */
  readonly unclassed = new Map<string, number>();

  constructor(notation: Notation, { sounds }: Pick<WordSettings, 'sounds'>) {
    this.#notation = notation;
    // ASJPcode's symbols are classes already, and its digits are no tones.
    this.#byClass = sounds === 'classes' && notation !== 'asjp';
  }

  get codes(): number {
    return this.#codes.size;
  }

  #learn(segment: string): Sound | null {
    if (this.#byClass && isTone(segment)) return null;
    const symbol = this.#notation === 'asjp' ? segment[0] : soundClassOf(segment);
    const key = this.#byClass && symbol ? symbol : ` ${segment}`;
    if (!this.#codes.has(key)) this.#codes.set(key, this.#codes.size);
    return { segment, code: this.#codes.get(key)!, symbol };
  }

  read(form: Form): Sound[] {
    const sounds: Sound[] = [];
    for (const segment of segmentsOf(form, this.#notation)) {
      let sound = this.#sounds.get(segment);
      if (sound === undefined) this.#sounds.set(segment, (sound = this.#learn(segment)));
      if (!sound) continue;
      if (this.#byClass && !sound.symbol) this.unclassed.set(segment, (this.unclassed.get(segment) ?? 0) + 1);
      sounds.push(sound);
    }
    return sounds;
  }
}

export const countedForms = (forms: Form[], { loans }: Pick<WordSettings, 'loans'>): Form[] =>
  loans === 'in' ? forms : forms.filter(({ loan }) => !loan);

export function setsIn(forms: Form[], settings: Pick<WordSettings, 'loans'>): string[] {
  const counted = countedForms(forms, settings);
  return counted.length === 1
    ? (counted[0].sets ?? [])
    : [...new Set(counted.flatMap(({ sets }) => sets ?? []))];
}

/** By language, then concept: the cell's cognate sets, or else its words as the codes of their sounds. An empty cell is a gap. */
export type Evidence =
  { sets: string[][][] } | { words: number[][][][]; codes: number; unclassed: Map<string, number> };

export function evidenceOf({ notation, languages }: WordList, settings: WordSettings): Evidence {
  if (settings.distance === 'cognates')
    return { sets: languages.map(({ cells }) => cells.map((forms) => setsIn(forms, settings))) };
  const reader = new SoundReader(notation, settings);
  const wordsIn = (forms: Form[]): number[][] =>
    countedForms(forms, settings)
      .map((form) => reader.read(form).map(({ code }) => code))
      .filter((word) => word.length);
  const words = languages.map(({ cells }) => cells.map(wordsIn));
  return { words, codes: reader.codes, unclassed: reader.unclassed };
}
