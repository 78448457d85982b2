import type { Side } from '../../shared/analysis/comparison/compare.ts';
import { matchTips } from '../../shared/analysis/comparison/matching.ts';
import type { DistanceDecay } from '../../shared/analysis/matrices/distance-decay.ts';
import { placeOf } from '../../shared/analysis/matrices/geography.ts';
import { familiesOf, familyNames } from '../../shared/analysis/relatedness/groups.ts';
import { isBuilt } from '../../shared/analysis/trees/tree-methods.ts';
import type { Tree } from '../../shared/analysis/trees/tree.ts';
import type { Comparand } from '../../shared/api/comparisons.ts';
import type { CheckedRequest, Handlers } from '../../shared/api/contract.ts';
import type { Evidence, MantelReport, MantelTerm } from '../../shared/api/evidence.ts';
import { range } from '../../shared/arrays.ts';
import { InputError } from '../../shared/errors.ts';
import { titleUnder } from '../../shared/reporting/evidence.ts';
import type { RunLanguage } from '../../shared/runs/run.ts';
import { LEAST_SUPPORT } from '../../shared/runs/tests.ts';
import { readSupport } from '../../shared/sources/tree/adopt.ts';
import { listSome, nameKey, quote } from '../../shared/wording.ts';
import type { MantelSide } from '../compute/jobs/evidence.ts';
import type { Context } from '../context.ts';
import { sidesOf } from './comparisons.ts';
import { resultOf } from './results.ts';

/** Marks the joins of a tree that can't contradict another, and says which can. */
function weighed({ tree, run }: Side): { tree: Tree; counted: Evidence['witnesses'][number]['counted'] } {
  const { shares } = readSupport(tree);
  const hasSupport = shares.some((share) => share !== null);
  const isAsserted = !hasSupport && !(run && isBuilt(run.view.linkage));
  // A run's tree has its unresolved joins marked already, and its labels are rounded.
  const isWeak = (node: number): boolean => (run ? !hasSupport : (shares[node] ?? 0) < LEAST_SUPPORT);
  const nodes = tree.nodes.map((node, k) => ({
    ...node,
    unresolved: !isAsserted && (node.unresolved || isWeak(k)),
  }));
  return { tree: { ...tree, nodes }, counted: hasSupport ? 'supported' : isAsserted ? 'all' : 'none' };
}

async function matched(
  context: Context,
  first: Comparand,
  other: Comparand,
): Promise<{ first: Side; second: Side; shared: [number, number][] }> {
  const { corrections, ...sides } = await sidesOf(context, { first, second: other }, []);
  return {
    ...sides,
    shared: matchTips(sides.first.tips, sides.second.tips, corrections).map(({ rows }) => rows),
  };
}

export async function evidenceOf(
  context: Context,
  { others, ...view }: CheckedRequest<'evidence.get'>,
): Promise<Evidence> {
  const found = [];
  for (const other of others) {
    const { first, second, shared } = await matched(context, view, other);
    found.push({ own: first.tree, title: second.title, shared, ...weighed(second) });
  }
  const tree = found[0].own;
  const verdicts = await context.compute.run('verdicts', {
    tree,
    witnesses: found.map(({ tree, shared }) => ({ tree, shared })),
  });
  return {
    tree,
    witnesses: found.map(({ title, shared, counted }, k) => ({
      title,
      shared: shared.length,
      counted,
      verdicts: verdicts[k],
    })),
  };
}

const LEAST_FOR_MANTEL = 4;

async function mantelOf(
  context: Context,
  { against, given, ...view }: CheckedRequest<'evidence.mantel'>,
): Promise<MantelReport> {
  const { run, result } = await resultOf(context, view, { tested: false });
  const { languages } = run;
  const ownRows = (has: (language: RunLanguage) => unknown): Map<number, number> =>
    new Map(languages.flatMap((language, row) => (has(language) ? [[row, row]] : [])));
  /** With its row for each of the run's that it has. */
  async function termOf(
    term: MantelTerm,
  ): Promise<{ title: string; rowOf: Map<number, number>; data: object }> {
    if (term === 'geography')
      return { title: 'geography', rowOf: ownRows(placeOf), data: { places: languages.map(placeOf) } };
    if (term === 'family')
      return {
        title: 'family',
        rowOf: ownRows(({ family }) => family),
        data: { families: familyNames(languages) },
      };
    const { second, shared } = await matched(context, view, term);
    const { measurement, view: theirs } = second.run!;
    return {
      title: titleUnder(second.title, theirs),
      rowOf: new Map(shared),
      data: { measurement, view: theirs },
    };
  }
  const terms = [await termOf(against), ...(given ? [await termOf(given)] : [])];
  const rows = range(run.size).filter((row) => terms.every(({ rowOf }) => rowOf.has(row)));
  if (rows.length < LEAST_FOR_MANTEL) {
    throw new InputError(
      `A Mantel test needs ${LEAST_FOR_MANTEL} languages that are known to ${terms.map(({ title }) => title).join(' and ')}, ` +
        `and this run has ${rows.length}. Glottolog, on the Languages screen, knows most places and families.`,
    );
  }
  const sides = [
    { measurement: result.measurement, view: result.view, rows },
    ...terms.map(({ rowOf, data }) => ({ ...data, rows: rows.map((row) => rowOf.get(row)!) }) as MantelSide),
  ];
  const tests = await context.compute.run('mantel', { sides, seed: run.seed });
  return {
    run: titleUnder(run.name, result.view),
    against: terms[0].title,
    given: terms[1]?.title ?? null,
    languages: rows.length,
    ...tests,
  };
}

export async function geographyOf(
  context: Context,
  { between: wanted, ...request }: CheckedRequest<'evidence.geography'>,
): Promise<DistanceDecay | null> {
  const { run, result } = await resultOf(context, request, { tested: false });
  const families = familiesOf(run.languages).map(({ name }) => name);
  const between = wanted.map((name) => {
    const found = families.find((family) => nameKey(family) === nameKey(name));
    if (found) return found;
    throw new InputError(`The run has no family ${quote(name)}. It has ${listSome(families, 20) || 'none'}.`);
  });
  const { measurement, view } = result;
  return context.compute.run('distanceDecay', { run, measurement, view, between: [...new Set(between)] });
}

export const evidenceHandlers = (context: Context): Handlers<`evidence.${string}`> => ({
  'evidence.get': (request) => evidenceOf(context, request),
  'evidence.mantel': (request) => mantelOf(context, request),
  'evidence.geography': (request) => geographyOf(context, request),
});
