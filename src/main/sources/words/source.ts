import type { InputPlace } from '../../../shared/api/supplements.ts';
import type { WordListSource } from '../../../shared/api/word-lists.ts';
import { InputError } from '../../../shared/errors.ts';
import { distancesOf } from '../../../shared/runs/measurement.ts';
import { lacksDocument } from '../../../shared/runs/run.ts';
import type { WordsMethod } from '../../../shared/sources/words/method.ts';
import { labelsOf } from '../../../shared/supplements/manifest.ts';
import { stageWordList } from '../../datasets/word-lists.ts';
import { hasContent, loadContent } from '../../library/contents.ts';
import { importLanguage } from '../../library/languages.ts';
import { hasMatrix, saveClustering, saveMatrix } from '../../library/results.ts';
import { addWordList, listWordLists } from '../../library/word-lists.ts';
import { progressKeeper } from '../../runs/progress.ts';
import type { DocumentKeeper, MainSource } from '../source.ts';
import { wordsContribution } from './contribution.ts';
import { startWords } from './start.ts';

const keeper: DocumentKeeper<WordsMethod> = {
  measurementOf: null,

  async find(context, manifest, files) {
    const { db, compute } = context;
    const [used, labels] = [manifest.method.list, labelsOf(manifest)];
    if (hasContent(db, used.hash))
      return {
        place: 'library',
        content: { hash: used.hash, compression: null, bytes: loadContent(db, used.hash) },
      };
    const candidates: [InputPlace, WordListSource][] = listWordLists(db)
      .filter(({ languages, concepts }) => languages >= labels.length && concepts >= used.concepts.length)
      .map(({ id }) => ['library', { id }]);
    candidates.push(['built in', 'example']);
    if (files.length) candidates.push(['file', { files, choices: { notation: used.notation } }]);
    for (const [place, source] of candidates) {
      const { list } = await stageWordList(context, source);
      const content = await compute.run('fitWordList', { list, labels, used });
      if (content) return { place, content };
    }
    return undefined;
  },

  add: (db, { list: { name, edited }, credit, reading }, json, known) =>
    addWordList(db, { name, edited, credit: credit ?? null, reading, list: JSON.parse(json) }, known),

  readable: async ({ compute }, json) => ({
    'inputs/word-list.tsv': await compute.run('exportWordList', { list: JSON.parse(json), format: 'tsv' }),
  }),
};

/** Of a long run's progress, where it has tests too. */
const MEASURING = 0.5;

export const wordsSource: MainSource<WordsMethod> = {
  async measure({ db, compute }, run, { signal, threads }) {
    if (hasMatrix(db, run.run)) return { testsFrom: 0 };
    const { method, view } = run;
    const share = method.bootstrap ? MEASURING : 0.9;
    const job = {
      json: loadContent(db, method.list.hash).toString(),
      settings: method,
      linkage: view!.linkage,
      threads,
    };
    const { measurement, clustering } = await compute.run('measureWords', job, {
      signal,
      onNews: progressKeeper(db, run, 0, share),
      // It gives back the memory of a large matrix before main needs as much.
      disposable: true,
    });
    db.write(() => {
      saveMatrix(db, run.run, measurement);
      saveClustering(db, run.run, view!, clustering);
    });
    return { testsFrom: share };
  },

  async test({ db, compute }, { method, seed }, { measurement, view, tree, wanted }, work) {
    if (lacksDocument(method))
      throw new InputError(
        'The run came from a supplement without its word list, which has support only for the view that it was saved in.',
      );
    const json = loadContent(db, method.list.hash).toString();
    const plan = {
      ...{ settings: method, distances: distancesOf(measurement, view) },
      ...{ linkage: view.linkage, seed, replicates: wanted.bootstrap! },
    };
    return { bootstrap: await compute.run('resampleConcepts', { json, plan, tree }, work) };
  },

  trainings: null,
  contribution: wordsContribution,
  document: keeper,

  repeat(context, queue, { manifest: { method, languages }, document, start, threads }) {
    const known = new Map(languages.map((language) => [language.label, language]));
    const id = keeper.add(context.db, method, Buffer.from(document!.bytes).toString(), ({ label }) =>
      importLanguage(context.db, known.get(label)!),
    );
    const { distance, sounds, loans, bootstrap } = method;
    const settings = { distance, sounds, loans, bootstrap, without: [], withoutSparse: false };
    return startWords(context, queue, { ...start, ...settings, source: { id }, threads });
  },
};
