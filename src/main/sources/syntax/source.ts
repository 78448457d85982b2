import type { InputPlace } from '../../../shared/api/supplements.ts';
import type { TableSource } from '../../../shared/api/tables.ts';
import { InputError } from '../../../shared/errors.ts';
import type { SyntaxDistance } from '../../../shared/sources/syntax/distances.ts';
import { takesPivot } from '../../../shared/sources/syntax/feature-terms.ts';
import type { SyntaxMethod } from '../../../shared/sources/syntax/method.ts';
import { pivotValues } from '../../../shared/sources/syntax/pivot.ts';
import { answeredTable } from '../../../shared/sources/syntax/question-mark.ts';
import type { SyntaxTable } from '../../../shared/sources/syntax/table.ts';
import { labelsOf } from '../../../shared/supplements/manifest.ts';
import type { SyntaxRunJob } from '../../compute/sources/syntax.ts';
import { stageTable } from '../../datasets/tables.ts';
import { loadContent } from '../../library/contents.ts';
import { importLanguage } from '../../library/languages.ts';
import { hasTableVersion } from '../../library/runs.ts';
import { addTable, listTables } from '../../library/tables.ts';
import type { DocumentKeeper, MainSource } from '../source.ts';
import { tableContribution } from './contribution.ts';
import { startSyntax } from './start.ts';

const keeper: DocumentKeeper<SyntaxMethod> = {
  measurementOf({ pivot, questionMark }, json) {
    const table = JSON.parse(json);
    return { table, pivot: pivotValues(pivot, table), questionMark };
  },

  async find(context, manifest, files) {
    const { db, compute } = context;
    const { method, cells } = manifest;
    const labels = labelsOf(manifest);
    type Candidate = [InputPlace, () => SyntaxTable | Promise<SyntaxTable>];
    const from = (place: InputPlace, source: TableSource): Candidate => [
      place,
      async () => (await stageTable(context, source)).table,
    ];
    const candidates = [
      ...listTables(db)
        .filter(
          ({ languages, parameters }) => languages >= labels.length && parameters >= method.table.parameters,
        )
        .map(({ id }) => from('library', { id })),
      from('built in', 'example'),
      // Several files are one CLDF dataset.
      ...(files.length ? [from('file', { files, choices: {} })] : []),
    ];
    if (hasTableVersion(db, method.table.hash))
      candidates.unshift(['library', () => JSON.parse(loadContent(db, method.table.hash).toString())]);
    for (const [place, load] of candidates) {
      const content = await compute.run('fitTable', {
        table: await load(),
        labels,
        cells,
        pivot: method.pivot,
      });
      if (content) return { place, content };
    }
    return undefined;
  },

  add: (db, { table, credit }, json, known) =>
    addTable(
      db,
      { name: table.name, credit: credit ?? null, edited: table.edited, table: JSON.parse(json) },
      true,
      known,
    ),

  readable: async ({ compute }, json) => ({
    'inputs/table.csv': await compute.run('exportTable', {
      table: JSON.parse(json),
      format: 'csv',
    }),
  }),
};

export const syntaxSource: MainSource<SyntaxMethod> = {
  measure: null,

  async test({ compute }, { seed }, { measurement, view, tree, wanted }, work) {
    if (!('table' in measurement))
      throw new InputError(
        'The run came from a supplement without its table, which has support only for the view that it was saved in.',
      );
    const { distance, linkage } = view as SyntaxRunJob['view'];
    const plan = {
      table: answeredTable(measurement),
      pivot: measurement.pivot,
      distance,
      linkage,
      seed,
      pivots: 0,
      bootstrap: 0,
      ...wanted,
    };
    return compute.run('resample', { plan, tree }, work);
  },

  trainings: null,
  contribution: tableContribution,
  document: keeper,

  repeat: (context, queue, { manifest: { method, languages }, document, start }) =>
    startSyntax(context, queue, {
      ...start,
      source: {
        id: keeper.add(context.db, method, Buffer.from(document!.bytes).toString(), ({ label }) => {
          const facts = languages.find((language) => language.label === label);
          return facts && importLanguage(context.db, facts);
        }),
      },
      distance: start.distance as SyntaxDistance,
      ...(takesPivot(start.distance as SyntaxDistance)
        ? { pivot: method.pivot, pivots: method.pivots }
        : { pivot: 'undefined', pivots: 0 }),
      bootstrap: method.bootstrap,
      sixColumns: method.sixColumns ?? 0,
      // Its cells were found by their hash, so a run that was never asked had them as undefined.
      questionMark: method.questionMark ?? 'undefined',
      without: [],
      withoutIncomparable: false,
    }),
};
