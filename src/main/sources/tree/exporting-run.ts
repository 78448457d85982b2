import { plainNames } from '../../../shared/formats/plain-names.ts';
import { displayNames } from '../../../shared/languages.ts';
import { hasCharacters } from '../../../shared/runs/files.ts';
import type { RunLanguage } from '../../../shared/runs/run.ts';
import type { Database } from '../../library/database.ts';
import { getRun, listRuns } from '../../library/runs.ts';

/**
 * The newest run whose exported characters have all these tips, with its language for each. The tips must be most of
 * the run, since a few labels may be alike by chance.
 */
export function exportingRun(
  db: Database,
  tips: string[],
): { name: string; languages: RunLanguage[] } | undefined {
  for (const { run, name, method, size } of listRuns(db)) {
    if (!hasCharacters(method) || size < tips.length || size >= 2 * tips.length) continue;
    const { languages } = getRun(db, run);
    for (const written of [languages.map(({ label }) => label), displayNames(languages)]) {
      const byTip = new Map(plainNames(written).map((plain, row) => [plain, languages[row]]));
      if (tips.every((tip) => byTip.has(tip))) return { name, languages: tips.map((tip) => byTip.get(tip)!) };
    }
  }
  return undefined;
}
