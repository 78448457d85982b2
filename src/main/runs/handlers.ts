import type { Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { isActive } from '../../shared/runs/run.ts';
import type { Context } from '../context.ts';
import { setDeleted } from '../library/deleted.ts';
import { loadFonts } from '../library/figures.ts';
import { RunNetworks } from '../library/networks.ts';
import { annotateRun, listRuns } from '../library/runs.ts';
import { experimentResult, startExperiment } from '../sources/experiment/source.ts';
import { duplicateMatrix, startMatrix } from '../sources/matrix/source.ts';
import { startNgrams } from '../sources/ngram/source.ts';
import { answerQuestionMark } from '../sources/syntax/question-mark.ts';
import { startSyntax } from '../sources/syntax/start.ts';
import { startAuto } from '../sources/text/auto.ts';
import { explainTexts } from '../sources/text/explain.ts';
import { pairConfusions, pairNetworks } from '../sources/text/pairs.ts';
import { textRun } from '../sources/text/runs.ts';
import { estimateText, startText } from '../sources/text/start.ts';
import { startTree } from '../sources/tree/source.ts';
import { startWords } from '../sources/words/start.ts';
import { groupHandlers } from './groups.ts';
import type { RunQueue } from './queue.ts';
import { resultHandlers } from './result-handlers.ts';
import { resultOf } from './results.ts';

export function runHandlers(context: Context, queue: RunQueue): Handlers<`runs.${string}`> {
  const { db, compute } = context;
  return {
    ...resultHandlers(context),
    ...groupHandlers(context),
    'runs.list'() {
      queue.noticeAbandoned();
      return listRuns(db);
    },
    'runs.get': ({ run }) => queue.get(run),
    'runs.wait': ({ run, milliseconds }) => queue.wait(run, milliseconds),
    'runs.estimate': (request) => estimateText(context, request),
    'runs.startText': async (request) => queue.get(await startText(context, queue, request)),
    'runs.startNgrams': async (request) => queue.get(await startNgrams(context, queue, request)),
    'runs.startAuto': async (request) => queue.get(await startAuto(context, queue, request)),
    'runs.explainTexts': (request) => explainTexts(context, request),
    'runs.startExperiment': async (request) => queue.get(await startExperiment(context, queue, request)),
    'runs.experiment': ({ run }) => experimentResult(db, run),
    'runs.exportExperiment': ({ run }) =>
      compute.run('exportExperiment', {
        run: queue.get(run),
        result: experimentResult(db, run),
        fonts: loadFonts(db),
      }),
    'runs.pair': (request) => pairNetworks(db, request),
    'runs.confusions': (request) => pairConfusions(context, request),
    'runs.previewMatrix': ({ file, languages, ...choices }) =>
      compute.run('previewMatrix', {
        file: context.uploads.locate(file),
        choices,
        side: languages && context.uploads.locate(languages),
      }),
    'runs.startMatrix': async (request) => queue.get(await startMatrix(context, queue, request)),
    'runs.duplicateMatrix': async ({ run }) => queue.get(await duplicateMatrix(context, queue, run)),
    'runs.startTree': async (request) => queue.get(await startTree(context, queue, request)),
    'runs.startSyntax': async (request) => queue.get(await startSyntax(context, queue, request)),
    'runs.startWords': async (request) => queue.get(await startWords(context, queue, request)),
    async 'runs.sideBySide'(request) {
      const { measurement, view } = (await resultOf(context, request, { tested: false })).result;
      if (!('table' in measurement)) throw new InputError('Only a syntax run has these distances.');
      return compute.run('sideBySide', { ...measurement, ...view });
    },
    'runs.answerQuestionMark': ({ run, questionMark }) => void answerQuestionMark(db, run, questionMark),
    'runs.describe': ({ run, name, annotation }) =>
      void annotateRun(db, queue.get(run).run, name, annotation),
    'runs.pause': ({ run }) => void queue.stop(run, 'paused'),
    'runs.cancel': ({ run }) => void queue.stop(run, 'cancelled'),
    'runs.resume': ({ run, threads }) => void queue.resume(run, threads),
    'runs.setDeleted'(request): undefined {
      const { run, status } = queue.get(request.run);
      if (request.deleted && isActive(status)) queue.stop(run, 'cancelled');
      setDeleted(db, [run], request.deleted);
    },
    'runs.errorsSoFar'(request) {
      const run = textRun(db, request.run);
      return new RunNetworks(db, run, run.method).errors();
    },
  };
}
