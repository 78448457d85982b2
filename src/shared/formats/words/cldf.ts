import { group } from 'd3-array';
import { InputError } from '../../errors.ts';
import { checkListSize, type Form } from '../../sources/words/word-list.ts';
import { plural, quote } from '../../wording.ts';
import type { Row } from '../cells.ts';
import type { CldfField, CldfTable } from '../cldf-table.ts';
import { openCldf, readCldfLanguages, type CldfDataset, type CldfFiles } from '../cldf.ts';
import { isLoanMark } from './cells.ts';
import { Collector, type RawWordList } from './collector.ts';

const placeOf = ({ file }: CldfTable, { line }: Row): string => `${file}, line ${line}`;

function needed(table: CldfTable, term: string, name: string): CldfField {
  const field = table.field(term, name);
  if (!field.found) throw new InputError(`${table.file} has no column ${name}.`);
  return field;
}

/** The concepts' labels by their ids: their names, with the id where two share one. */
async function readConcepts(dataset: CldfDataset): Promise<Map<string, string>> {
  const table = await dataset.table('ParameterTable', 'parameters.csv');
  if (!table) return new Map();
  const [id, name] = [needed(table, 'id', 'ID'), table.field('name', 'Name')];
  const uses = group(table.rows, (row) => name(row) || id(row));
  return new Map(
    table.rows.map((row) => {
      const label = name(row) || id(row);
      return [id(row), uses.get(label)!.length > 1 ? `${label} (${id(row)})` : label];
    }),
  );
}

/** Puts the forms, which are by their ids, into their cognate sets. A row with no set is no judgement. */
function addCognates(table: CldfTable, forms: Map<string, Form>): void {
  const [form, set] = [
    needed(table, 'formReference', 'Form_ID'),
    needed(table, 'cognatesetReference', 'Cognateset_ID'),
  ];
  for (const row of table.rows) {
    const found = forms.get(form(row));
    if (!found) throw new InputError(`${placeOf(table, row)}: there is no form ${quote(form(row))}.`);
    for (const name of set.all(row))
      if (!found.sets?.includes(name)) found.sets = [...(found.sets ?? []), name];
  }
}

/** CLDF lists borrowed forms. IE-CoR lists the sets that began as loans. */
async function addLoans(dataset: CldfDataset, forms: Map<string, Form>): Promise<string[]> {
  const remarks: string[] = [];
  for (const file of ['borrowings.csv', 'loans.csv']) {
    const table = await dataset.table(file === 'loans.csv' ? 'LoanTable' : 'BorrowingTable', file);
    if (!table) continue;
    const [target, set] = [
      table.field('targetFormReference', 'Target_Form_ID'),
      table.field('cognatesetReference', 'Cognateset_ID'),
    ];
    const listed = new Set(table.rows.map(target.found ? target : set));
    for (const [id, form] of forms)
      if (target.found ? listed.has(id) : form.sets?.some((name) => listed.has(name))) form.loan = true;
    if (!target.found && set.found)
      remarks.push(
        `Marked as loans the forms of the ${plural(listed.size, 'cognate set')} in ${table.file}.`,
      );
  }
  return remarks;
}

export async function readCldfWordlist(files: CldfFiles): Promise<RawWordList> {
  const dataset = await openCldf(files, 'Wordlist', 'forms.csv');
  const table = await dataset.table('FormTable', 'forms.csv');
  if (!table) throw new InputError('It is a CLDF dataset, but not a Wordlist: it has no table of forms.');
  const [languages, concepts] = [await readCldfLanguages(dataset), await readConcepts(dataset)];
  const cognates = await dataset.table('CognateTable', 'cognates.csv');
  const [language, concept] = [
    needed(table, 'languageReference', 'Language_ID'),
    needed(table, 'parameterReference', 'Parameter_ID'),
  ];
  const [id, written, value] = [
    table.field('id', 'ID'),
    needed(table, 'form', 'Form'),
    table.field('value', 'Value'),
  ];
  const [segments, loan] = [table.field('segments', 'Segments'), table.field('loan', 'Loan')];
  const ownSets = table.field('cognatesetReference', 'Cognateset_ID', 'Cognacy');

  const usedLanguages = new Set(table.rows.map(language));
  checkListSize(usedLanguages.size, 0, 0);

  const byId = new Map<string, Form>();
  const forms = table.rows.map((row) => {
    const form: Form = {
      text: (written(row) || value(row)).normalize('NFC'),
      segments: segments.all(row).join(' ').normalize('NFC') || undefined,
      sets: cognates?.rows.length || !ownSets(row) ? undefined : ownSets.all(row),
      loan: isLoanMark(loan(row)) || undefined,
    };
    if (cognates && byId.has(id(row)))
      throw new InputError(`${placeOf(table, row)}: the ID ${quote(id(row))} occurs twice.`);
    return byId.set(id(row), form).get(id(row))!;
  });
  if (cognates) addCognates(cognates, byId);
  const remarks = await addLoans(dataset, byId);

  const words = new Collector();
  const usedConcepts = new Set(table.rows.flatMap(concept.all));
  for (const [label, facts] of languages) if (usedLanguages.has(label)) words.language(label, facts);
  for (const [id, label] of concepts) if (usedConcepts.has(id)) words.concept(label);
  let empty = 0;
  table.rows.forEach((row, k) => {
    const place = (): string => placeOf(table, row);
    function check(noun: string, id: string, known: Map<string, unknown>): string {
      if (id && (known.size === 0 || known.has(id))) return id;
      throw new InputError(
        `${place()}: ${id ? `the ${noun} ${quote(id)} is not in the dataset's table of them` : `it has no ${noun}`}.`,
      );
    }
    const variety = words.language(check('language', language(row), languages));
    const form = forms[k];
    if (!form.text && !form.segments && !form.sets) return empty++;
    for (const id of concept(row) ? concept.all(row) : [''])
      words.add(variety, words.concept(concepts.get(check('concept', id, concepts)) ?? id), form, place);
  });
  if (empty) remarks.push(`Left out ${plural(empty, 'row')} with no form.`);
  return {
    format: 'a CLDF Wordlist',
    title: dataset.title,
    credit: dataset.credit,
    remarks: [...remarks, ...dataset.remarks()],
    ...words.collected(),
  };
}
