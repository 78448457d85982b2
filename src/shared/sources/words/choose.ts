// Settles what a run uses of its word list.
import { checkLabels } from '../../analysis/matrices/matrix.ts';
import { InputError } from '../../errors.ts';
import { findLanguage } from '../../languages.ts';
import { formatCount, listSome, plural } from '../../wording.ts';
import { unlinkedGroups } from './cognates.ts';
import { coverageOf, findSparse } from './coverage.ts';
import { evidenceOf, type Evidence } from './evidence.ts';
import type { WordsMethod } from './method.ts';
import { usualSettings, type WordSettings } from './settings.ts';
import { chosenWords, nameOf, type WordList } from './word-list.ts';

export interface WordChoice extends Partial<WordSettings> {
  /** Languages by their labels or names. */
  without: string[];
  /** Whether those with too few concepts are left out, and not refused. */
  withoutSparse: boolean;
}

export interface ChosenWords {
  list: WordList;
  settings: WordSettings;
  evidence: Evidence;
  notes: string[];
  /** Those of the notes that a reader of the tree must have too. */
  disclosures: WordsMethod['disclosures'];
}

const MOST_NAMED = 50;

function leaveOut(list: WordList, names: string[]): WordList {
  const chosen = chosenWords(list);
  const named = names.length
    ? list.languages.map((variety) => ({ label: variety.label, name: nameOf(variety) }))
    : [];
  const unwanted = new Set(names.map((name) => findLanguage(named, name).label));
  return { ...chosen, languages: chosen.languages.filter(({ label }) => !unwanted.has(label)) };
}

export function describeUnclassed(unclassed: Map<string, number>): string[] {
  const listed = [...unclassed]
    .sort((a, b) => b[1] - a[1])
    .map(([segment, count]) => `${segment} (${formatCount(count)})`);
  return listed.length
    ? [
        `${plural(listed.length, 'segment has', 'segments have')} no sound class, and each matches only itself: ${listSome(listed, 30)}.`,
      ]
    : [];
}

/** Between such groups the distance depends only on how many concepts were compared, and resampling hardly changes that. */
function describeUnlinked(languages: WordList['languages'], sets: string[][][]): string[] {
  const groups = unlinkedGroups(sets).map((rows) =>
    listSome(
      rows.map((row) => nameOf(languages[row])),
      3,
    ),
  );
  return groups.length > 1
    ? [
        `No cognate set links these ${formatCount(groups.length)} groups: ${listSome(groups, 12, '; ')}. ` +
          'The tree has to join them, but how it does so means nothing, whatever its support.',
      ]
    : [];
}

export function chooseWords(whole: WordList, choice: WordChoice): ChosenWords {
  const list = leaveOut(whole, choice.without);
  if (list.concepts.length === 0) throw new InputError('Every concept is left out.');
  checkLabels(list.languages.map(({ label }) => label));
  const settings = usualSettings(list, choice);
  const evidence = evidenceOf(list, settings);
  const coverage = coverageOf(evidence);
  const { counts } = coverage;
  const [what, other] = 'sets' in evidence ? ['a cognate set', 'ldnd'] : ['a transcribed form', 'cognates'];
  if (!counts.some(Boolean))
    throw new InputError(`No concept has ${what}. Choose another distance.`, {
      flags: `--distance ${other}`,
    });

  const { least, leastInBoth, sparse, apart } = findSparse(coverage);
  const named = (rows: number[]): string =>
    listSome(
      rows.map((row) => `${nameOf(list.languages[row])} (${counts[row]})`),
      MOST_NAMED,
    );
  const reasons = [
    ...(sparse.length ? [`fewer than ${plural(least, 'concept')} with ${what}: ${named(sparse)}`] : []),
    ...(apart.length
      ? [`fewer than ${plural(leastInBoth, 'concept')} in common with some other language: ${named(apart)}`]
      : []),
  ];
  const gone = new Set([...sparse, ...apart]);
  if (gone.size && !choice.withoutSparse) {
    throw new InputError(
      `${plural(gone.size, 'language')} can't be placed, having ${reasons.join('; or ')}. Leave ${gone.size > 1 ? 'them' : 'it'} out to go on.`,
      { leaveOut: [...gone].map((row) => list.languages[row].label), flags: '--without-sparse' },
    );
  }
  const kept = <Row>(rows: Row[]): Row[] => rows.filter((_, row) => !gone.has(row));
  const languages = kept(list.languages);
  checkLabels(languages.map(({ label }) => label));
  const fullest = Math.max(...counts);
  const thin = counts.flatMap((count, row) => (!gone.has(row) && count < fullest / 3 ? row : []));
  const disclosures = {
    leftOut: reasons.map((reason) => `Left out for having ${reason}.`),
    unlinked: 'sets' in evidence ? describeUnlinked(languages, kept(evidence.sets)) : [],
  };
  return {
    disclosures,
    list: { ...list, languages },
    settings,
    evidence:
      'sets' in evidence ? { sets: kept(evidence.sets) } : { ...evidence, words: kept(evidence.words) },
    notes: [
      ...disclosures.leftOut,
      ...(thin.length
        ? [
            `Placed less surely, having under a third of the fullest list's ${fullest} concepts: ${named(thin)}.`,
          ]
        : []),
      ...('words' in evidence ? describeUnclassed(evidence.unclassed) : disclosures.unlinked),
    ],
  };
}
