import { ERROR_DISTANCES } from '../../analysis/matrices/error-distance.ts';
import { citeData } from '../../reporting/credit.ts';
import type { Credit } from '../../reporting/prose.ts';
import { plural } from '../../wording.ts';
import type { Source } from '../source.ts';
import { SCRIPT_CAVEAT } from '../text/describe.ts';
import type { MatrixMethod } from './method.ts';

const credit = ({ file, credit }: MatrixMethod): Credit | undefined =>
  credit ? { title: file, text: credit } : undefined;

export const matrixSource: Source<MatrixMethod> = {
  title: 'matrices',
  hasTree: true,
  inputs: ({ file }) => ({ kind: 'file', noun: 'matrix', file }),
  measures: ({ kind }) => kind,
  distances: ({ kind }) => (kind === 'errors' ? ERROR_DISTANCES : []),
  tests: {},
  support: null,

  describe: ({ kind, file }) => `Matrix of ${kind} from ${file}`,
  settings: ({ file }) => ({ File: file }),
  methods: (method, { languages }, cite) => [
    `The ${method.kind === 'errors' ? 'rates of confusion' : 'distances'} between ${plural(languages.length, 'language')} ` +
      `were taken from the matrix “${method.file}”${citeData(credit(method), cite)}.`,
    method.kind === 'errors' &&
      `They were taken to rest on ${plural(languages[0].independent!, 'independent sample')} a language.`,
  ],
  caveats: ({ kind }) => [kind === 'errors' && SCRIPT_CAVEAT],
  credit,
  reading: ({ reading = [] }) => reading,
};
