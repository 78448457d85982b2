import type { Contribution } from '../../../shared/api/languages.ts';
import type { Run, RunLanguage } from '../../../shared/runs/run.ts';
import { scriptOf } from '../../../shared/sources/text/script.ts';
import { coverageOf } from '../../../shared/sources/words/coverage.ts';
import { evidenceOf } from '../../../shared/sources/words/evidence.ts';
import type { WordsMethod } from '../../../shared/sources/words/method.ts';
import { NOTATIONS, type WordList } from '../../../shared/sources/words/word-list.ts';
import { formatCount, plural } from '../../../shared/wording.ts';
import { loadContent } from '../../library/contents.ts';
import type { Database } from '../../library/database.ts';

/** The concepts that count under the run's settings, so not those with only a loan where loans are left out. */
export function wordsContribution(
  db: Database,
  { method }: Run<WordsMethod>,
  { label }: RunLanguage,
): Contribution {
  const list: WordList = JSON.parse(loadContent(db, method.list.hash).toString());
  const languages = list.languages.filter((variety) => variety.label === label);
  const [count] = coverageOf(evidenceOf({ ...list, languages }, method)).counts;
  const forms = languages[0].cells.flat().map(({ text }) => text);
  return {
    amount: `${formatCount(count)} of ${plural(list.concepts.length, 'concept')}`,
    script: list.notation === 'spelling' ? scriptOf(forms.join(' ')) : NOTATIONS[list.notation],
  };
}
