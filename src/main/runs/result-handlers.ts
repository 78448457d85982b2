import type { Handlers } from '../../shared/api/contract.ts';
import { InputError, settle } from '../../shared/errors.ts';
import { applying } from '../../shared/reporting/prose.ts';
import type { Check, Checks } from '../../shared/runs/checks.ts';
import { treeKey } from '../../shared/runs/view.ts';
import { resamplingTest, supportReplicates } from '../../shared/sources/index.ts';
import type { Context } from '../context.ts';
import { loadFonts } from '../library/figures.ts';
import { lineagesOf } from '../library/glottolog.ts';
import { getRun, setMethod, setView } from '../library/runs.ts';
import { characterData } from './characters.ts';
import { colouringOf } from './groups.ts';
import { resultOf } from './results.ts';
import { viewOf } from './views.ts';

type ResultMethod =
  `runs.${'setView' | 'setSupport' | 'result' | 'test' | 'testProgress' | 'treeProgress' | 'cancelTree' | 'check' | 'triangles' | 'export'}`;

/** The checks of more languages than this take turns, since each process would need the whole matrix. */
const MOST_SIDE_BY_SIDE = 2500;

/** What can be asked of any run that has a tree. */
export function resultHandlers(context: Context): Handlers<ResultMethod> {
  const { db, compute } = context;
  /** By run: the tests that the window is waiting for. */
  const testing = new Map<string, { controller: AbortController; share: number }>();
  const UNTESTED = { tested: false };
  let lastLarge = Promise.resolve<Checks[Check]>(null);

  return {
    async 'runs.setView'(request) {
      const run = getRun(db, request.run);
      const wanted = viewOf(run, request);
      // Any cut can be made, so dragging one derives nothing.
      const result =
        treeKey(wanted) === treeKey(run.view!)
          ? undefined
          : (await resultOf(context, request, UNTESTED)).result;
      const view = result?.view ?? wanted;
      // A library that can't be written can still be looked through.
      const saving = await settle(() => setView(db, run.run, view));
      const unsaved =
        'failure' in saving && `This view is shown, but the run can't remember it. ${saving.failure.message}`;
      return { view, notes: applying([...(result?.shortfalls ?? []), unsaved]) };
    },
    'runs.setSupport'(request): undefined {
      const { run, method, size } = getRun(db, request.run);
      const support = resamplingTest(method);
      if (!support)
        throw new InputError('This run has no characters to resample, so its tree can have no support.');
      setMethod(db, run, { ...method, [support]: request.replicates ?? supportReplicates(method, size) });
    },
    'runs.result': async ({ tested, ...request }) => (await resultOf(context, request, { tested })).result,
    async 'runs.test'(request) {
      testing.get(request.run)?.controller.abort();
      const entry = { controller: new AbortController(), share: 0 };
      const { signal } = entry.controller;
      testing.set(request.run, entry);
      try {
        const { result } = await resultOf(context, request, {
          signal,
          onNews: (share) => (entry.share = share),
        });
        const { support, tests, supportTest, pending, shortfalls } = result;
        return { support, tests, supportTest, pending, shortfalls };
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      } finally {
        if (!signal.aborted) testing.delete(request.run);
      }
    },
    'runs.testProgress': ({ run }) => testing.get(run)?.share ?? 0,
    'runs.treeProgress': () => compute.treeProgress,
    'runs.cancelTree': () => void compute.stopTrees(),
    async 'runs.check'(request) {
      const { run, result } = await resultOf(context, request, UNTESTED);
      const job = { check: request.check, run, measurement: result.measurement, view: result.view };
      const check = (): Promise<Checks[Check]> => compute.run('check', job, { mayRefuse: true });
      return run.size > MOST_SIDE_BY_SIDE ? (lastLarge = lastLarge.then(check, check)) : check();
    },
    async 'runs.triangles'(request) {
      const { run, result } = await resultOf(context, request, UNTESTED);
      const { measurement, view } = result;
      return compute.run('triangles', { measurement, view, raw: request.raw, seed: run.seed });
    },
    async 'runs.export'(request) {
      const { files, names, summary, projection } = request;
      const hasFigure = files.some((file) => file.endsWith('.svg'));
      const fonts = hasFigure ? loadFonts(db) : [];
      const { run, result } = await resultOf(context, request);
      return compute.run('export', {
        run,
        result,
        json: files.some((file) => file.startsWith('characters.')) ? characterData(db, run) : undefined,
        files,
        names,
        summary,
        projection,
        ...(hasFigure && {
          colouring: await colouringOf(context, run.run),
          lineages: lineagesOf(db, run.languages),
        }),
        fonts,
      });
    },
  };
}
