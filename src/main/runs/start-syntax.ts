import type { CheckedRequest } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';

import { plainContent } from '../compute/content.ts';
import type { Context } from '../context.ts';
import { suggestLanguages } from '../datasets/suggest-language.ts';
import { stageTable } from '../datasets/tables.ts';
import { inFile } from '../file-errors.ts';
import { storeContent } from '../library/contents.ts';
import { linkLanguage } from '../library/languages.ts';
import { finishRun } from '../library/results.ts';
import { createRun } from '../library/runs.ts';
import { addTable } from '../library/tables.ts';
import type { RunQueue } from './queue.ts';

/** The run keeps its own copy of what it used. With nothing to resample it is finished as it is made. */
export async function startSyntax(
  context: Context,
  queue: RunQueue,
  request: CheckedRequest<'runs.startSyntax'>,
): Promise<string> {
  const { db, compute } = context;
  const { distance, pivot, pivots, bootstrap, seed } = request;
  if (distance !== 'steinhaus' && (pivots > 0 || pivot !== 'undefined')) {
    throw new InputError(
      `Only the steinhaus distance has a pivot. The ${distance} distance can be tested with the bootstrap.`,
    );
  }
  const staged = await stageTable(context, request.source);
  const view = { distance, linkage: request.linkage ?? 'average' };
  const { without, withoutIncomparable } = request;
  const { measurement, clustering, notes } = await inFile(staged.name, () =>
    compute.run('prepareSyntaxRun', { table: staged.table, view, pivot, without, withoutIncomparable }),
  );
  const { table } = measurement;
  const content = plainContent(JSON.stringify(table));

  // For the rows that were typed into the editor.
  const suggested = table.languages.every(({ facts }) => facts)
    ? []
    : suggestLanguages(table.languages.map(({ label }) => label));

  function create(): string {
    storeContent(db, content);
    const source = {
      id: staged.id ?? addTable(db, staged),
      name: staged.name,
      hash: content.hash,
      parameters: table.parameters.length,
    };
    return createRun(db, {
      name: request.name ?? staged.name,
      seed,
      method: {
        source: 'syntax',
        table: source,
        credit: staged.credit ?? undefined,
        reading: staged.reading,
        pivot,
        pivots,
        bootstrap,
      },
      view,
      notes,
      languages: table.languages.map(({ label, facts }, row) => ({
        label,
        language: linkLanguage(db, facts ?? suggested[row]),
      })),
    });
  }
  if (pivots + bootstrap > 0) return queue.start(create);
  return db.write(() => {
    const run = create();
    finishRun(db, run, measurement, view, clustering);
    return run;
  });
}
