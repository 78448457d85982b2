import { parentPort, workerData } from 'node:worker_threads';
import type { Assignment } from '../../networks.ts';
import { trainNetworks } from '../../protocol.ts';
import { supervise, type Roster } from '../../roster.ts';
import { simdStack } from './stack.ts';

const { assignment, roster } = workerData as { assignment: Assignment; roster: Roster };
const supervisor = supervise(roster, assignment, (result) => parentPort!.postMessage(result));
void trainNetworks(simdStack(assignment), assignment, supervisor);
