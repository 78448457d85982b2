import { hash } from 'node:crypto';
import type { z } from 'zod';
import type { WordsMethod } from '../../../../shared/sources/words/method.ts';
import {
  checkList,
  chosenWords,
  wordListSchema,
  type WordList,
} from '../../../../shared/sources/words/word-list.ts';
import { labelsOf, type Manifest } from '../../../../shared/supplements/manifest.ts';
import { plainContent, type Content } from '../../content.ts';

/** Of what those who are credited for a list gave: not its name, its languages' facts or its subset. Libraries and supplements store it. */
export const formsHash = ({ concepts, languages }: WordList): string =>
  hash(
    'sha256',
    JSON.stringify([
      concepts.map(({ label }) => label),
      languages.map(({ label, cells }) => [
        label,
        cells.map((forms) =>
          forms.map(({ text, segments, sets, loan }) => [text, segments, sets, Boolean(loan)]),
        ),
      ]),
    ]),
  );

interface Fitting {
  list: WordList;
  labels: string[];
  used: WordsMethod['list'];
}

function fitted({ list, labels, used }: Fitting): WordList | undefined {
  const byLabel = new Map(list.languages.map((variety) => [variety.label, variety]));
  const places = new Map(list.concepts.map(({ label }, place) => [label, place]));
  if (!labels.every((label) => byLabel.has(label)) || !used.concepts.every((label) => places.has(label)))
    return undefined;
  const part = chosenWords({
    notation: used.notation,
    concepts: used.concepts.map((label) => ({ label })),
    languages: labels.map((label) => {
      const variety = byLabel.get(label)!;
      return {
        ...variety,
        excluded: undefined,
        cells: used.concepts.map((concept) => variety.cells[places.get(concept)!]),
      };
    }),
  });
  return formsHash(part) === used.forms ? part : undefined;
}

/** The part of a list that a run used, if its forms are the ones with that hash. */
export function fitWordList(job: Fitting): Content | null {
  const part = fitted(job);
  return part ? plainContent(JSON.stringify(part)) : null;
}

/** Whether a supplement's file is the word list that its run used. */
export function isWordListOf(
  manifest: Manifest,
  { list: used }: WordsMethod,
  parse: <T>(schema: z.ZodType<T>) => T,
): boolean {
  const list = checkList(parse(wordListSchema));
  const labels = labelsOf(manifest);
  return (
    list.notation === used.notation &&
    list.languages.length === labels.length &&
    list.languages.every(({ label, excluded }, row) => label === labels[row] && !excluded) &&
    list.concepts.length === used.concepts.length &&
    list.concepts.every(({ label, excluded }, place) => label === used.concepts[place] && !excluded) &&
    formsHash(list) === used.forms
  );
}
