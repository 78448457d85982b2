import type { TextSource } from '../../../shared/api/corpora.ts';
import { InputError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { checkLabels } from '../../../shared/analysis/matrices/matrix.ts';
import { alphabetOf, checkSharedLetters, type LetterCounts } from '../../../shared/sources/text/alphabet.ts';
import type { Writing } from '../../../shared/sources/text/choose-method.ts';
import { scriptOfCorpus } from '../../../shared/sources/text/script.ts';
import { formatCount, listSome } from '../../../shared/wording.ts';
import { packStaged } from '../../compute/packed-content.ts';
import type { PackedText } from '../../compute/sources/ngram.ts';
import type { StoredText } from '../../compute/training/assignment.ts';
import type { Context } from '../../context.ts';
import { withStagedCorpora } from '../../datasets/corpora.ts';
import { packedContent } from '../../library/contents.ts';
import { withTextFiles } from '../../library/text-files.ts';
import { addCorpus, findCorpus, getCorpus, type CorpusRecord } from '../../library/corpora.ts';
import type { Database } from '../../library/database.ts';

/** A run's corpora, some in the library and some only read so far. */
export interface TextInputs {
  labels: string[];
  texts: (Writing & LetterCounts & { label: string })[];
  notes: string[];
  alphabet: string;
  withLetters<T>(work: (texts: StoredText[]) => Promise<T>): Promise<T>;
  sentences(): PackedText[];
  /** Adds the new ones to the library. */
  commit(): CorpusRecord[];
}

export function packedText(db: Database, corpus: string | null): PackedText {
  const { label, textHash, corpus: id } = findCorpus(db, corpus);
  const { rules, native } = getCorpus(db, id).profile;
  return { label, rules, native, sentences: packedContent(db, textHash) };
}

const RELABEL =
  'Each text of a run needs a label of its own. Rename one of the files, or change the label of its corpus.';

/** `ownAlphabets` says that the method reads each text in the alphabet that it was imported in. */
export function checkLanguages(
  { repeating }: Context,
  { labels, notes, texts }: TextInputs,
  { ownAlphabets } = { ownAlphabets: true },
): void {
  if (labels.length > LIMITS.trainedLanguages) {
    const [count, limit] = [labels.length, LIMITS.trainedLanguages].map(formatCount);
    throw new InputError(`There are ${count} languages; the limit for a text run is ${limit}.`);
  }
  try {
    checkLabels(labels);
  } catch (error) {
    const remedy = new Set(labels).size < labels.length ? [RELABEL] : [];
    throw new InputError([(error as InputError).message, ...remedy, ...notes].join('\n'));
  }
  if (ownAlphabets && !repeating) checkSharedLetters(texts);
}

/** Nothing is written unless `work` commits, so bad input leaves the library as it was. */
export function withTextInputs<T>(
  context: Context,
  request: { corpora: string[]; sources: TextSource[] },
  work: (inputs: TextInputs) => Promise<T>,
): Promise<T> {
  const { db } = context;
  const stored = request.corpora.map((id) => findCorpus(db, id));
  return withStagedCorpora(context, request.sources, {}, ({ corpora: staged, notes }) => {
    const all = [
      ...stored,
      ...staged.map(({ label, letters, profile }) => ({
        label,
        hash: letters.hash,
        alphabet: profile.alphabet,
      })),
    ];
    const twins = all.filter(({ hash }, k) => all.some((other, j) => j !== k && other.hash === hash));
    if (twins.length)
      notes.push(`Some texts have exactly the same letters: ${listSome(twins.map(({ label }) => label))}.`);
    return work({
      labels: all.map(({ label }) => label),
      texts: [...stored.map(({ corpus }) => getCorpus(db, corpus)), ...staged].map(({ label, profile }) => ({
        ...profile,
        label,
        script: scriptOfCorpus(profile),
      })),
      notes,
      alphabet: alphabetOf(all.map(({ alphabet }) => alphabet)),
      withLetters: (use) =>
        withTextFiles(db, stored, (texts) =>
          use([...texts, ...staged.map(({ label, letters }) => ({ label, ...letters }))]),
        ),
      sentences: () => [
        ...stored.map(({ corpus }) => packedText(db, corpus)),
        ...staged.map(({ label, text, profile: { rules, native } }) => ({
          label,
          rules,
          native,
          sentences: packStaged(text),
        })),
      ],
      commit: () => [...stored, ...staged.map((corpus) => addCorpus(db, corpus))],
    });
  });
}
