// The tables on which accuracy is measured, with their languages' places in Glottolog.
import { group } from 'd3-array';
import { readTable } from '../src/main/compute/reading/tables.ts';
import { Random } from '../src/shared/random.ts';
import { UNDEFINED, type SyntaxTable } from '../src/shared/sources/syntax/table.ts';
import { data } from './data.ts';
import { lineageOf, lineageOfGroup, readCsv, type Lineage } from './glottolog.ts';

export interface KnownTable {
  table: SyntaxTable;
  lineages: Lineage[];
}

async function read(path: string, list?: string): Promise<SyntaxTable> {
  const at = (name: string): { path: string; name: string } => ({ path: data(name), name });
  const source = { files: [at(path)], languages: list ? at(list) : undefined };
  return (await readTable({ ...source, choices: { multistate: 'split' } })).table;
}

/** A dialect stands at its language. A row that Glottolog does not place is left out. */
function placed({ languages, parameters }: SyntaxTable): KnownTable {
  const languageOf = new Map(readCsv('glottolog/cldf/languages.csv').map((row) => [row.ID, row.Language_ID]));
  const rows = languages.flatMap((row) => {
    const code = row.facts?.glottocode ?? row.label;
    const lineage = lineageOfGroup(languageOf.get(code) || code);
    return lineage ? { row, lineage } : [];
  });
  return {
    table: { languages: rows.map(({ row }) => row), parameters },
    lineages: rows.map(({ lineage }) => lineage),
  };
}

const ceolin = async (year: number): Promise<KnownTable> =>
  placed(await read(`syntax/ceolin${year}/table.txt`, `syntax/ceolin${year}/TableS1.csv`));

/** Drawn from those with at least half their values. */
async function grambank(count: number): Promise<KnownTable> {
  const table = await read('cldf/grambank-wide/grambank_data.csv');
  const full = table.languages.filter(
    ({ label, values }) =>
      lineageOf(label) && 2 * values.filter((value) => value === null).length <= values.length,
  );
  return placed({ ...table, languages: new Random(1, 'grambank').shuffle(full, count).slice(0, count) });
}

/** A column for each cognate set, with ? where a language lacks the concept, read as a `1 0 ?` file is. */
function cognates(): KnownTable {
  const file = (name: string): Record<string, string>[] => readCsv(`wordlists/iecor/${name}`);
  const forms = new Map(file('forms.csv.gz').map((form) => [form.ID, form]));
  const judged = file('cognates.csv.gz').map(({ Form_ID, Cognateset_ID: set }) => {
    const { Language_ID: language, Parameter_ID: concept } = forms.get(Form_ID)!;
    return { set, language, concept };
  });
  const sets = [...new Map(judged.map(({ set, concept }) => [set, concept]))];
  const byLanguage = group(judged, ({ language }) => language);
  return placed({
    parameters: sets.map(([label]) => ({ label, name: '', condition: '' })),
    languages: file('languages.csv').map(({ ID, Name, Glottocode }) => {
      const own = byLanguage.get(ID)!;
      const [has, knows] = [new Set(own.map(({ set }) => set)), new Set(own.map(({ concept }) => concept))];
      return {
        label: Name,
        facts: { name: Name, glottocode: Glottocode },
        values: sets.map(([set, concept]) => (knows.has(concept) ? Number(has.has(set)) : UNDEFINED)),
      };
    }),
  } as SyntaxTable);
}

export const TABLE_SETS: Record<string, () => KnownTable | Promise<KnownTable>> = {
  ceolin2020: () => ceolin(2020),
  ceolin2021: () => ceolin(2021),
  Hübler: async () => placed(await read('cldf/hueblerstability')),
  Grambank: () => grambank(300),
  'IE-CoR': cognates,
};
