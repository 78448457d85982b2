import { InputError } from '../../errors.ts';
import type { LanguageFacts } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import {
  checkListSize,
  type Concept,
  type Form,
  type Notation,
  type Variety,
} from '../../sources/words/word-list.ts';
import { formatCount, quote } from '../../wording.ts';

/** A word list as its file has it, before its notation is settled. */
export interface RawWordList {
  /** "a CLDF Wordlist" */
  format: string;
  title?: string;
  credit?: string;
  /** Where the format says it. */
  notation?: Notation;
  concepts: Concept[];
  languages: Variety[];
  /** What was passed over. */
  remarks: string[];
}

/** Gathers the forms that a reader meets, in any order, and refuses what is past a limit as soon as it is. */
export class Collector {
  readonly #concepts = new Map<string, Concept & { at: number }>();
  readonly #languages = new Map<string, Variety>();
  #forms = 0;

  /** Its place in the list, which it is given when it is first named. */
  concept(label: string, excluded?: true): number {
    if (!this.#concepts.has(label)) {
      this.#concepts.set(label, { label, excluded, at: this.#concepts.size });
      this.#checkSize();
    }
    return this.#concepts.get(label)!.at;
  }

  language(label: string, facts?: () => LanguageFacts | undefined): Variety {
    if (!this.#languages.has(label)) {
      this.#languages.set(label, { label, facts: facts?.(), cells: [] });
      this.#checkSize();
    }
    return this.#languages.get(label)!;
  }

  /** `place` says where the form is written. */
  add({ label, cells }: Variety, concept: number, form: Form, place: () => string): void {
    if (Math.max(form.text.length, form.segments?.length ?? 0) > LIMITS.formCharacters)
      throw new InputError(
        `${place()}: the form ${quote(form.text)} has more than ${formatCount(LIMITS.formCharacters)} characters, which is the limit.`,
      );
    if ((cells[concept] ??= []).push(form) > LIMITS.synonyms)
      throw new InputError(
        `${place()}: ${quote(label)} has more than ${LIMITS.synonyms} forms for one concept, which is the limit.`,
      );
    this.#forms++;
    this.#checkSize();
  }

  #checkSize(): void {
    checkListSize(this.#languages.size, this.#concepts.size, this.#forms);
  }

  collected(): Pick<RawWordList, 'concepts' | 'languages'> {
    if (this.#forms === 0) throw new InputError('It has no forms.');
    const concepts = Array.from(this.#concepts.values(), ({ label, excluded }) => ({ label, excluded }));
    const languages = Array.from(this.#languages.values(), (variety) => ({
      ...variety,
      cells: concepts.map((_, concept) => variety.cells[concept] ?? []),
    }));
    return { concepts, languages };
  }
}
