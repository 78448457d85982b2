import { assign } from '../src/main/compute/training/assignment.ts';
import { buildNetworks, packId } from '../src/main/compute/training/networks.ts';
import { createRoster, supervise } from '../src/main/compute/training/roster.ts';
import { trainNetworks } from '../src/main/compute/training/protocol.ts';
import { resolveSettings } from '../src/shared/sources/text/settings.ts';
import { babble } from './texts.ts';

/** Three made-up languages under a preset with `changes`. */
export function toyAssignment(preset, changes, alphabet = 'abcdefghijklmnopqrstuvwxyz') {
  const texts = ['aeitn', 'aouks', 'eirsl'].map((hash) => ({
    label: hash,
    hash,
    bytes: Buffer.from(babble(hash, 400)),
  }));
  return assign(texts, alphabet, resolveSettings(preset, { sampling: 'windows', ...changes }), 7);
}

export const buildNetwork = (assignment, id) => buildNetworks(assignment, [id])[0];

/** The results, in the order of `ids`. */
export async function trainAll(stack, assignment, ids) {
  const { samples, settings } = assignment;
  const pending = Uint32Array.from(ids, (id) => packId(id, samples.length, settings));
  const results = [];
  const roster = createRoster(pending, settings.epochs);
  await trainNetworks(
    stack,
    assignment,
    supervise(roster, assignment, (result) => results.push(result)),
  );
  stack.close();
  return ids.map((id) => results.find((result) => Object.keys(id).every((key) => result[key] === id[key])));
}
