import type { Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { findLanguage, hasCode, isMereLabel, mergeRecords } from '../../shared/languages.ts';
import { lacksDocument } from '../../shared/runs/run.ts';
import { listSome } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import type { Database } from '../library/database.ts';
import { countLanguoids, lookUp, searchGlottolog, storeGlottolog } from '../library/glottolog.ts';
import {
  listLanguages,
  mergeLanguages,
  moveUse,
  recordOfUse,
  runsWithBoth,
  usesOf,
} from '../library/language-uses.ts';
import {
  addLanguage,
  changeLanguage,
  completeFromGlottolog,
  completeLanguage,
  getLanguage,
} from '../library/languages.ts';
import { getRun } from '../library/runs.ts';
import { mainSourceOf } from '../sources/index.ts';
import { fetchDataset, includedDatasets } from './downloads.ts';
import { doubtAbout, identify, ownerOfCodes, suggestionsFor } from './identify-language.ts';
import { suggestLanguages } from './suggest-language.ts';

function addNamed(db: Database, name: string): string {
  const facts = { ...suggestLanguages([name])[0], name };
  const id = addLanguage(db, facts);
  completeLanguage(db, id, lookUp(db, facts));
  return id;
}

function previewMerge(db: Database, ids: { from: string; into: string }): string[] {
  if (ids.from === ids.into) throw new InputError('A record cannot be merged with itself.');
  const [from, into] = [getLanguage(db, ids.from), getLanguage(db, ids.into)];
  const { lost } = mergeRecords(from, into);
  const runs = runsWithBoth(db, ids.from, ids.into);
  return [
    ...(lost.length ? [`${from.name} would lose ${lost.join(', and ')}.`] : []),
    ...(runs.length
      ? [`Both are in ${listSome(runs)}, where two languages would be called ${into.name}.`]
      : []),
  ];
}

export function languageHandlers(
  context: Context,
): Handlers<`${'languages' | 'glottolog' | 'datasets'}.${string}`> {
  const { db, compute, uploads } = context;
  return {
    'languages.list': () => listLanguages(db).map((record) => ({ ...record, doubt: doubtAbout(db, record) })),
    'languages.get'(request) {
      const record = getLanguage(db, 'language' in request ? request.language : recordOfUse(db, request));
      return {
        ...record,
        doubt: doubtAbout(db, record),
        codesOf: ownerOfCodes(db, record),
        suggestions: suggestionsFor(db, record),
        uses: usesOf(db, record.language),
      };
    },
    'languages.contribution'({ run: id, label }) {
      const run = getRun(db, id);
      const language = findLanguage(run.languages, label);
      const { contribution } = mainSourceOf(run.method);
      return contribution && !lacksDocument(run.method) ? contribution(db, run, language) : null;
    },
    'languages.identify'({ language, code }) {
      const { name, iso, glottocode, family, latitude, longitude } = identify(db, code);
      const record = getLanguage(db, language);
      // "Hu" becomes Hungarian, but "Even 1" and "Barese" keep the names that tell them from their neighbours.
      const isNamed = !isMereLabel(record.name) || record.name.startsWith(name);
      // A place or family beside no code is the user's own, and not another language's.
      const isOwn = !hasCode(record);
      changeLanguage(db, language, {
        iso,
        glottocode,
        family: isOwn ? (record.family ?? family) : family,
        ...(!isNamed && { name }),
        ...(latitude !== null && !(isOwn && record.latitude !== null) && { latitude, longitude }),
      });
    },
    'languages.move': ({ use, to }) =>
      db.write(() => {
        const ids = { from: recordOfUse(db, use), to: 'name' in to ? addNamed(db, to.name) : to.language };
        moveUse(db, use, ids.to);
        return ids;
      }),
    'languages.previewMerge': (ids) => previewMerge(db, ids),
    'languages.merge'(ids) {
      previewMerge(db, ids);
      mergeLanguages(db, ids.from, ids.into);
    },
    'languages.change': ({ language, changes }) => void changeLanguage(db, language, changes),
    'datasets.included': includedDatasets,
    'glottolog.size': () => countLanguoids(db),
    'glottolog.search': ({ query }) => searchGlottolog(db, query),
    async 'glottolog.add'({ files }) {
      const references = files === 'download' ? await fetchDataset(context, 'glottolog') : files;
      const rows = await compute.run(
        'readGlottolog',
        references.map((file) => uploads.locate(file)),
      );
      db.write(() => {
        storeGlottolog(db, rows);
        completeFromGlottolog(db);
      });
      return countLanguoids(db);
    },
  };
}
