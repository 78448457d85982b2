import { h, type Component } from 'vue';
import type { Measurement } from '../../shared/runs/measurement.ts';
import { lacksDocument, type Stored } from '../../shared/runs/run.ts';
import type { Distance } from '../../shared/sources/distances.ts';
import type { SourceName } from '../../shared/sources/methods.ts';
import type { SyntaxDistance } from '../../shared/sources/syntax/feature-terms.ts';
import { needsAnswer } from '../../shared/sources/syntax/question-mark.ts';
import type { Question } from '../run/questions.ts';
import ExperimentResult from './experiment/ExperimentResult.vue';
import MatrixActions from './matrix/MatrixActions.vue';
import ExplanationList from './syntax/ExplanationList.vue';
import QuestionMarkDialog from './syntax/QuestionMarkDialog.vue';
import SideBySideTab from './syntax/SideBySideTab.vue';
import SyntaxActions from './syntax/SyntaxActions.vue';
import PairTab from './text/PairTab.vue';
import TextActions from './text/TextActions.vue';
import TextExplanation from './text/TextExplanation.vue';
import WordsActions from './words/WordsActions.vue';
import WordsExplanation from './words/WordsExplanation.vue';

/** What the window shows of one source. Its components read the run from `useRunPage`. Null says that it has no such thing. */
interface SourceScreens {
  /** For a source without a tree: the whole page of a finished `run`. */
  page: Component | null;
  /** The buttons that start another run from this one. */
  actions: Component | null;
  /** By title. They need the run's inputs, which a supplement may lack. */
  tabs: Record<string, { question: Question; component: Component }>;
  /** What accounts for the selected pair or clade. It needs the inputs too. */
  explanation: Component | null;
  /** If some distance can't be shown before the user has answered it. The dialog emits `answered` or `close`. */
  question?: { arises(measurement: Measurement, distance: Distance): boolean; dialog: Component };
  /** Whether it trains every pair, so that its errors can be watched and Slurm can take it on. */
  trainsPairs: boolean;
}

const SOURCES: Record<SourceName, SourceScreens> = {
  text: {
    page: null,
    actions: () => h(TextActions, { extensible: true }),
    tabs: { Pairs: { question: 'causes', component: PairTab } },
    explanation: () => h(TextExplanation, { what: 'letters' }),
    trainsPairs: true,
  },
  ngram: {
    page: null,
    actions: TextActions,
    tabs: {},
    explanation: () => h(TextExplanation, { what: 'n-grams' }),
    trainsPairs: false,
  },
  experiment: { page: ExperimentResult, actions: null, tabs: {}, explanation: null, trainsPairs: false },
  syntax: {
    page: null,
    actions: SyntaxActions,
    tabs: { 'Side by side': { question: 'holds', component: SideBySideTab } },
    explanation: ExplanationList,
    question: {
      arises: (measurement, distance) =>
        'table' in measurement && needsAnswer(measurement, distance as SyntaxDistance),
      dialog: QuestionMarkDialog,
    },
    trainsPairs: false,
  },
  words: { page: null, actions: WordsActions, tabs: {}, explanation: WordsExplanation, trainsPairs: false },
  tree: { page: null, actions: null, tabs: {}, explanation: null, trainsPairs: false },
  matrix: { page: null, actions: MatrixActions, tabs: {}, explanation: null, trainsPairs: false },
};

export function screensOf(method: Stored): SourceScreens {
  const screens = SOURCES[method.source];
  return lacksDocument(method) ? { ...screens, actions: null, tabs: {}, explanation: null } : screens;
}
