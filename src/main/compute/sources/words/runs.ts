import type { DistanceMatrix } from '../../../../shared/analysis/matrices/matrix.ts';
import type { Clustering } from '../../../../shared/analysis/trees/clustering.ts';
import type { TreeMethod } from '../../../../shared/analysis/trees/tree-methods.ts';
import { sum } from '../../../../shared/arrays.ts';
import { chooseWords, type ChosenWords, type WordChoice } from '../../../../shared/sources/words/choose.ts';
import { coverageOf } from '../../../../shared/sources/words/coverage.ts';
import { evidenceOf, type Evidence } from '../../../../shared/sources/words/evidence.ts';
import { blocksOf } from '../../../../shared/sources/words/levenshtein.ts';
import type { WordSettings } from '../../../../shared/sources/words/settings.ts';
import type { WordList } from '../../../../shared/sources/words/word-list.ts';
import { labelsOf } from '../../../../shared/supplements/manifest.ts';
import { plainContent, type Content } from '../../content.ts';
import { clusterAloud } from '../../jobs/trees.ts';
import { wordDistances } from './distances.ts';
import { formsHash } from './version.ts';

export interface MeasuredWords {
  measurement: { distances: DistanceMatrix };
  clustering: Clustering;
}

interface Measuring {
  settings: WordSettings;
  linkage: TreeMethod;
  threads: number;
}

async function measure(
  labels: string[],
  evidence: Evidence,
  { settings, linkage, threads }: Measuring,
  tell?: (share: number) => void,
): Promise<MeasuredWords> {
  const distances = await wordDistances(labels, evidence, settings.distance, threads, tell);
  return { measurement: { distances }, clustering: clusterAloud(distances, linkage) };
}

export function measureWords(
  job: Measuring & { json: string },
  tell: (share: number) => void,
): Promise<MeasuredWords> {
  const list: WordList = JSON.parse(job.json);
  return measure(labelsOf(list), evidenceOf(list, job.settings), job, tell);
}

/** Comparisons of words. About a second's worth are made at once, and more in the queue, which shows their progress. */
const MOST_AT_ONCE = 1e9;

export interface PreparedWords {
  content: Content;
  forms: string;
  concepts: string[];
  languages: Pick<WordList['languages'][number], 'label' | 'facts'>[];
  settings: WordSettings;
  notes: string[];
  disclosures: ChosenWords['disclosures'];
  measured?: MeasuredWords;
}

export async function prepareWordsRun(
  job: Omit<Measuring, 'settings'> & { list: WordList; choice: WordChoice },
): Promise<PreparedWords> {
  const { list, settings, evidence, notes, disclosures } = chooseWords(job.list, job.choice);
  const cost = sum(blocksOf(coverageOf(evidence), settings.distance === 'ldnd').map(({ cost }) => cost));
  return {
    content: plainContent(JSON.stringify(list)),
    forms: formsHash(list),
    concepts: list.concepts.map(({ label }) => label),
    languages: list.languages.map(({ label, facts }) => ({ label, facts })),
    settings,
    notes,
    disclosures,
    measured:
      cost <= MOST_AT_ONCE ? await measure(labelsOf(list), evidence, { ...job, settings }) : undefined,
  };
}
