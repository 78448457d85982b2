// The word lists on which accuracy is measured, with their languages' places in Glottolog.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readWordList, type StagedWordList } from '../src/main/compute/reading/word-lists.ts';
import { wordDistances } from '../src/main/compute/sources/words/distances.ts';
import type { DistanceMatrix } from '../src/shared/analysis/matrices/matrix.ts';
import { buildTree } from '../src/shared/analysis/trees/linkage.ts';
import type { TreeMethod } from '../src/shared/analysis/trees/tree-methods.ts';
import { toTree } from '../src/shared/analysis/trees/tree.ts';
import { coverageOf } from '../src/shared/sources/words/coverage.ts';
import { evidenceOf } from '../src/shared/sources/words/evidence.ts';
import type { WordChoices } from '../src/shared/sources/words/reading.ts';
import { usualSettings, type WordSettings } from '../src/shared/sources/words/settings.ts';
import type { Form, WordList } from '../src/shared/sources/words/word-list.ts';
import { data } from './data.ts';
import { distanceToGlottolog, lineageOf, readCsv, type Lineage } from './glottolog.ts';

export const WORD_SETS = {
  'IE-CoR': 'iecor',
  Polynesian: 'walworthpolynesian',
  'Uto-Aztecan': 'utoaztecan',
  Chibchan: 'constenlachibchan',
  Bahnaric: 'sidwellbahnaric',
  Kessler: 'kesslersignificance',
  Colombian: 'hubercolumbian',
};

/** Each language's cells with spaces between them: form/set, a * after a loan, commas between synonyms, and - for a gap. */
export function listOf(rows: Record<string, string>): WordList {
  const cellOf = (cell: string): Form[] =>
    (cell === '-' ? [] : cell.split(',')).map((written) => {
      const [text, set] = written.replace('*', '').split('/');
      return { text, sets: set ? [set] : undefined, loan: written.endsWith('*') || undefined };
    });
  const languages = Object.entries(rows).map(([label, row]) => ({
    label,
    cells: row.split(' ').map(cellOf),
  }));
  return {
    notation: 'spelling',
    languages,
    concepts: languages[0].cells.map((_, k) => ({ label: `c${k}` })),
  };
}

export async function readWords(
  content: string | Uint8Array,
  choices: WordChoices = {},
): Promise<StagedWordList> {
  const path = join(mkdtempSync(join(tmpdir(), 'stammbaum-test-')), 'words');
  writeFileSync(path, content);
  try {
    return await readWordList({ files: [{ path, name: 'words' }], choices });
  } finally {
    rmSync(join(path, '..'), { recursive: true });
  }
}

const lists = new Map<string, Promise<WordList>>();

export function wordSet(name: string): Promise<WordList> {
  const files = [{ path: data(`wordlists/${name}`), name }];
  if (!lists.has(name))
    lists.set(
      name,
      readWordList({ files, choices: {} }).then(({ list }) => list),
    );
  return lists.get(name)!;
}

export function distancesOfList(
  list: WordList,
  given: Partial<WordSettings> = {},
  threads = 1,
): Promise<DistanceMatrix> {
  const settings = usualSettings(list, given);
  const labels = list.languages.map(({ label }) => label);
  return wordDistances(labels, evidenceOf(list, settings), settings.distance, threads);
}

let languageOf: Map<string, string> | undefined;

/**
 * A dialect stands at its language. Left out are the varieties whose glottocode is a group, and those with fewer
 * than 80 concepts judged, or transcribed where sounds are compared. Nothing, if that leaves none.
 */
export function placedWords(
  whole: WordList,
  given: Partial<WordSettings>,
): { list: WordList; lineages: Lineage[] } | undefined {
  languageOf ??= new Map(readCsv('glottolog/cldf/languages.csv').map((row) => [row.ID, row.Language_ID]));
  const needs = [usualSettings(whole), usualSettings(whole, given)].map(
    (settings) => coverageOf(evidenceOf(whole, settings)).counts,
  );
  const rows = whole.languages.flatMap((variety, row) => {
    const code = variety.facts?.glottocode ?? '';
    const lineage = lineageOf(languageOf!.get(code) || code);
    return lineage && needs.every((counts) => counts[row] >= 80) ? { variety, lineage } : [];
  });
  if (rows.length === 0) return undefined;
  return {
    list: { ...whole, languages: rows.map(({ variety }) => variety) },
    lineages: rows.map(({ lineage }) => lineage),
  };
}

export async function scoreWords(
  whole: WordList,
  given: Partial<WordSettings>,
  linkage: TreeMethod = 'nj',
): Promise<{ languages: number; score: number } | undefined> {
  const placed = placedWords(whole, given);
  if (!placed) return undefined;
  const tree = toTree(buildTree(await distancesOfList(placed.list, given), linkage));
  return { languages: placed.lineages.length, score: distanceToGlottolog(tree, placed.lineages) };
}
