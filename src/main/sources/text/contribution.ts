import type { Contribution } from '../../../shared/api/languages.ts';
import type { Run, RunLanguage } from '../../../shared/runs/run.ts';
import { plural } from '../../../shared/wording.ts';
import { getCorpus } from '../../library/corpora.ts';
import type { Database } from '../../library/database.ts';

export function textContribution(db: Database, _: Run, { corpus }: RunLanguage): Contribution | null {
  if (!corpus) return null;
  const { sentences, letters, script } = getCorpus(db, corpus);
  return { amount: `${plural(letters, 'letter')} in ${plural(sentences, 'sentence')}`, script };
}
