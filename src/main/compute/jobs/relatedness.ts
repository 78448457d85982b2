import {
  groupsOf,
  type Group,
  type Grouping,
  type Member,
} from '../../../shared/analysis/relatedness/groups.ts';
import {
  relate,
  type NullModel,
  type Relatedness,
} from '../../../shared/analysis/relatedness/relatedness.ts';
import type { LanguageFacts } from '../../../shared/languages.ts';
import { distancesOf, type Measurement, type TableMeasurement } from '../../../shared/runs/measurement.ts';
import type { View } from '../../../shared/runs/view.ts';
import type { SyntaxDistance } from '../../../shared/sources/syntax/feature-terms.ts';
import type { WordSettings } from '../../../shared/sources/words/settings.ts';
import type { WordList } from '../../../shared/sources/words/word-list.ts';

export interface RelatednessJob {
  measurement: Measurement;
  view: View;
  languages: Member[];
  grouping: Grouping;
  seed: number;
}

/** `rows` are the table's or list's own, whose facts give a family where a record has none. */
function relateBy(
  job: RelatednessJob,
  rows: { facts?: LanguageFacts }[],
  modelOf: (tested: { languages: Member[]; groups: Group[]; seed: number }) => NullModel,
): Relatedness {
  const languages = job.languages.map((language, row) => ({
    ...language,
    family: language.family ?? rows[row].facts?.family ?? null,
  }));
  const { groups, notes } = groupsOf(languages, job.grouping);
  const distances = distancesOf(job.measurement, job.view);
  const found = relate(distances, groups, modelOf({ languages, groups, seed: job.seed }));
  return { ...found, notes: [...notes, ...found.notes] };
}

export const RELATEDNESS_JOBS = {
  async relateTable(job: RelatednessJob) {
    const { possibleLanguageModel } = await import('../../../shared/sources/syntax/relatedness.ts');
    const measurement = job.measurement as TableMeasurement;
    return relateBy(job, measurement.table.languages, (tested) =>
      possibleLanguageModel(measurement, job.view.distance as SyntaxDistance, tested),
    );
  },
  async relateWords(job: RelatednessJob & { json: string; settings: WordSettings }) {
    const { permutationModel } = await import('../../../shared/sources/words/relatedness.ts');
    const list: WordList = JSON.parse(job.json);
    return relateBy(job, list.languages, (tested) => permutationModel(list, job.settings, tested));
  },
};
