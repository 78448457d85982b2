import type { Manifest } from '../supplements/manifest.ts';
import { describeRun } from './run.ts';

/** With more languages, the matrix written out as text would make a supplement too large to open. */
export const MOST_IN_TEXT = 3000;

const NO_TEXT = `
The distances are too many to be in results/. Open the supplement in Stammbaum, and export them from there.
`;

/** For a reader who has only the zip. */
export const readme = (
  { name, run, method, view, version, format, languages }: Manifest,
  hasInputs: boolean,
): string => `${name}
${describeRun({ method, view })}.
Run ${run}, made with Stammbaum ${version}. Supplement format ${format}.

methods.txt      What was done
references.bib   The works that methods.txt names
supplement.json  Settings, seed, versions, languages, and the inputs' SHA-256 hashes
results/         The numbers and trees
figures/         The figures
data/            The results in the exact form that Stammbaum reads back
${hasInputs ? 'inputs/          The inputs, as the run used them\n' : ''}SHA256SUMS       Every file's hash
${languages.length > MOST_IN_TEXT ? NO_TEXT : ''}
To see the run:  stammbaum open THIS.zip
To repeat it:    stammbaum rerun THIS.zip
In the window, "Open a supplement" on the Runs screen does both.
`;
