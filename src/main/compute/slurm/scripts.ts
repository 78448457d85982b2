// No name of a run, language or file goes into a script, and resourcesSchema has checked the options that do.
import type { SettledResources } from '../../../shared/slurm/resources.ts';
import { CARRYING_STEPS } from '../../../shared/slurm/state.ts';
import { LOGS, type JobManifest } from './job.ts';
import { CHECK_LOG, CHECK_SCRIPT } from './node-check.ts';
import { ARRAY_SCRIPT, LOG_PATTERN } from './scheduler.ts';

/** `own` are the options of this script alone. */
function batchScript(
  { name, engine }: JobManifest,
  resources: SettledResources,
  own: string[],
  command: string,
): string {
  const { partition, account, time, cpus, memory, gpu, sbatch } = resources;
  // Of two alike, the later holds.
  const options = [
    partition && `--partition=${partition}`,
    account && `--account=${account}`,
    `--time=${time}`,
    '--nodes=1',
    '--ntasks=1',
    `--cpus-per-task=${cpus}`,
    memory && `--mem=${memory}`,
    engine === 'webgpu' && `--gres=gpu:${gpu ? `${gpu}:` : ''}1`,
    '--requeue',
    ...(sbatch?.split(' ') ?? []),
    `--job-name=${name}`,
    ...own,
    '--open-mode=append',
  ].filter(Boolean);
  return `#!/bin/bash
${options.map((option) => `#SBATCH ${option}`).join('\n')}
exec bash job.sh ${command}
`;
}

const jobScript = (processor: string): string => `#!/bin/bash
# bash job.sh submit | status | cancel. README.txt says more.
cd "$(dirname "$0")" || exit
unset NODE_OPTIONS
# Copying often loses the permission.
[ -x program/node ] || chmod +x program/node
if ! program/node --version > /dev/null; then
  echo "program/node does not run here. It needs to be copied whole, and Linux on ${processor} with glibc 2.28 or later." >&2
  exit 1
fi
exec program/node ${process.execArgv.join(' ')} program/out/main/cli.cjs in-job "$@"
`;

const readme = ({ run, hash }: JobManifest, title: string): string => `A Slurm job of Stammbaum: ${title}
Run ${run}
Hash ${hash}

It needs nothing installed on the cluster, and no network.

${CARRYING_STEPS.map((step, k) => `${k + 1}. ${step}`).join('\n')}

To collect, use the run's page or: stammbaum cluster collect ${run.slice(0, 8)} --from results

Submitting again does only what is missing. Options after "submit" go to sbatch, as in:
  bash job.sh submit --time=8:00:00
To take the tasks out of the queue: bash job.sh cancel
The tasks wait for a short check that one of the cluster's nodes can train. If it fails, status says why.
Each task writes what happened to it in ${LOGS}.
`;

/** By file name. */
export const jobScripts = (
  manifest: JobManifest,
  resources: SettledResources,
  about: { title: string; processor: string },
): Record<string, string> => ({
  [ARRAY_SCRIPT]: batchScript(
    manifest,
    resources,
    [`--array=0-${resources.tasks - 1}`, `--output=${LOG_PATTERN}`],
    'task "$SLURM_ARRAY_TASK_ID"',
  ),
  [CHECK_SCRIPT]: batchScript(manifest, resources, [`--output=${CHECK_LOG}`], 'check'),
  'job.sh': jobScript(about.processor),
  'README.txt': readme(manifest, about.title),
});
