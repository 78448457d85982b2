import { formatCount, listSome } from '../../wording.ts';
import { SPELLINGS, type Spelling } from '../ngram/spellings.ts';

/** All that the choice of a method may know of a text. */
export interface Writing {
  script: string;
  /** Whether it keeps its own alphabet. */
  native?: boolean;
}

/** The scripts and their texts, the commonest first. */
function byScript(texts: Writing[]): [script: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { script } of texts) counts.set(script, (counts.get(script) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

const outsideCommonest = (texts: Writing[]): number => texts.length - (byScript(texts)[0]?.[1] ?? 0);

/** One text in a script of its own can't be wrongly joined to another for that reason, but two can. */
const mixesScripts = (texts: Writing[]): boolean => outsideCommonest(texts) >= 2;

/** Without vowels, languages in one script are told apart less well, so a few texts in others don't call for that. */
export function chooseSpelling(texts: Writing[]): Spelling {
  if (texts.some(({ native }) => native)) return 'letters';
  return mixesScripts(texts) && 5 * outsideCommonest(texts) >= texts.length ? 'consonants' : 'combined';
}

export interface MethodChoice {
  method: 'network' | 'ngram';
  /** Why, in sentences. */
  reason: string;
}

function describeScripts(texts: Writing[]): string {
  const scripts = byScript(texts);
  if (scripts.length === 1) return `All the texts are in ${scripts[0][0]} script`;
  const counted = scripts.map(([script, count]) => `${formatCount(count)} ${script}`);
  return `The texts are in ${scripts.length} scripts (${listSome(counted, 4)})`;
}

const harmOfScripts = (texts: Writing[], them = 'them'): string =>
  byScript(texts).length < texts.length
    ? `group ${them} by script`
    : 'follow how each script is transliterated';

/** The method that suits these texts. */
export function chooseMethod(texts: Writing[]): MethodChoice {
  if (mixesScripts(texts)) {
    const spelling = SPELLINGS[chooseSpelling(texts)].name;
    return {
      method: 'ngram',
      reason: `${describeScripts(texts)}, and networks would ${harmOfScripts(texts)}. N-grams were chosen, with ${spelling}.`,
    };
  }
  if (texts.length === 2 && outsideCommonest(texts))
    return {
      method: 'network',
      reason: 'No two texts share a script, so none can be joined by one, and networks were chosen.',
    };
  const [[commonest] = ['Latin']] = byScript(texts);
  const all = outsideCommonest(texts)
    ? `All the texts but one are in ${commonest} script`
    : describeScripts(texts);
  return { method: 'network', reason: `${all}, so networks were chosen.` };
}

/** Whether one of a run's notes is that reason, which warns of nothing. */
export const isReasonForMethod = (note: string): boolean => / (networks|N-grams) were chosen[.,]/.test(note);

/** For networks that were asked for. */
export const scriptWarning = (texts: Writing[]): string | false =>
  mixesScripts(texts) &&
  `${describeScripts(texts)}, and networks tend to ${harmOfScripts(texts, 'texts')}. N-grams are more accurate for these.`;
