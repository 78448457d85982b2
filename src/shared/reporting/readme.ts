import type { Manifest } from '../supplements/manifest.ts';
import { describeRun } from './run.ts';

/** For a reader who has only the zip. */
export const readme = (
  { name, run, method, view, version, format }: Manifest,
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

To see the run:  stammbaum open THIS.zip
To repeat it:    stammbaum rerun THIS.zip
In the window, "Open a supplement" on the Runs screen does both.
`;
