import { InputError } from '../../../shared/errors.ts';
import type { Run, Imported } from '../../../shared/runs/run.ts';
import {
  letterFrequencies,
  type LetterFrequencies,
} from '../../../shared/sources/text/letter-frequencies.ts';
import { MOST_LANGUAGES_WITH_NETWORKS } from '../../../shared/supplements/networks.ts';
import type { TextRun } from '../../../shared/runs/run.ts';
import { findCorpus, getCorpus } from '../../library/corpora.ts';
import { loadContent } from '../../library/contents.ts';
import { Database } from '../../library/database.ts';
import { getRun } from '../../library/runs.ts';

/** A run that builds a tree from networks. */
export function textRun(db: Database, id: string): TextRun {
  const run = getRun(db, id);
  const { method } = run;
  if (method.source !== 'text')
    throw new InputError(`Run ${run.run.slice(0, 8)} does not build a tree from networks.`);
  return { ...run, method };
}

/** A supplement's networks never enter the tables that runs share: they are a content, a training a line. */
export function importedLines(db: Database, { networks }: Imported): string[] {
  if (networks) return loadContent(db, networks).toString().split('\n');
  throw new InputError(
    `The run came from a supplement, which has each pair's networks only for up to ${MOST_LANGUAGES_WITH_NETWORKS} languages.`,
  );
}

export const frequenciesOf = (db: Database, { languages }: Pick<Run, 'languages'>): LetterFrequencies =>
  letterFrequencies(languages.map(({ corpus }) => getCorpus(db, findCorpus(db, corpus).corpus).profile));
