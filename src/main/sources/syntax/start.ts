import type { CheckedRequest } from '../../../shared/api/contract.ts';
import { InputError } from '../../../shared/errors.ts';
import { DISTANCES } from '../../../shared/sources/distances.ts';
import { SYNTAX_DISTANCES } from '../../../shared/sources/syntax/distances.ts';
import { COLUMNS_REPLACED } from '../../../shared/sources/syntax/draws.ts';
import { takesPivot } from '../../../shared/sources/syntax/feature-terms.ts';
import { featureColumns } from '../../../shared/sources/syntax/features.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import { plainContent } from '../../compute/content.ts';
import type { SyntaxRunJob } from '../../compute/sources/syntax.ts';
import type { Context } from '../../context.ts';
import { stageTable } from '../../datasets/tables.ts';
import { inFile } from '../../file-errors.ts';
import { storeContent } from '../../library/contents.ts';
import { recordsByLabel, recordsIn, recordsOfRows } from '../../library/row-languages.ts';
import { getRun } from '../../library/runs.ts';
import { addTable } from '../../library/tables.ts';
import { addMeasuredRun } from '../../runs/create.ts';
import type { Starter } from '../../runs/starter.ts';
import { startingView } from '../../runs/views.ts';

/** The run keeps its own copy of what it used. */
export async function startSyntax(
  context: Context,
  queue: Starter,
  request: CheckedRequest<'runs.startSyntax'>,
): Promise<string> {
  const { db, compute } = context;
  const { pivot, pivots, sixColumns, seed } = request;
  const usual = { distance: 'rarity', linkage: 'average' } as const;
  const view = startingView(db, request, usual, SYNTAX_DISTANCES) as SyntaxRunJob['view'];
  if (!takesPivot(view.distance) && (pivots > 0 || pivot !== 'undefined')) {
    throw new InputError(
      `Only the rarity and Steinhaus distances have a pivot. The ${DISTANCES[view.distance!].title} distance can be tested with the bootstrap.`,
    );
  }
  const staged = await stageTable(context, request.source);
  const { questionMark, without, withoutIncomparable } = request;
  const { measurement, clustering, notes, usualBootstrap } = await inFile(staged.name, () =>
    compute.run('prepareSyntaxRun', {
      table: staged.table,
      view,
      pivot,
      questionMark,
      without,
      withoutIncomparable,
    }),
  );
  const { table } = measurement;
  const features = featureColumns(table.parameters);
  if (sixColumns > 0 && features.length <= COLUMNS_REPLACED) {
    const sentence = 'Six-column resampling needs more than six parameters.';
    throw new InputError(sentence, { fields: { sixColumns: sentence } });
  }
  const content = plainContent(JSON.stringify(table));

  const method: SyntaxMethod = {
    source: 'syntax',
    table: {
      name: staged.name,
      hash: content.hash,
      parameters: features.length,
      multistate: features.filter(({ length }) => length > 1).length || undefined,
      edited: staged.edited || undefined,
    },
    credit: staged.credit ?? undefined,
    reading: staged.reading,
    pivot,
    questionMark: measurement.questionMark,
    pivots,
    bootstrap: request.bootstrap ?? usualBootstrap,
    sixColumns: sixColumns || undefined,
  };
  return addMeasuredRun(
    context,
    queue,
    request,
    { measurement, clustering },
    { title: staged.name, seed, method, view, notes },
    () => {
      storeContent(db, content);
      const { source } = request;
      const inherited =
        typeof source === 'object' && 'run' in source
          ? recordsByLabel(getRun(db, source.run).languages)
          : undefined;
      const id = staged.id ?? addTable(db, staged, true, inherited);
      const records = recordsOfRows(db, table.languages, inherited ?? recordsIn(db, id));
      return {
        method: { ...method, table: { id, ...method.table } },
        languages: table.languages.map(({ label }, row) => ({ label, language: records[row] })),
      };
    },
  );
}
