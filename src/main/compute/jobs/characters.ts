import { reconstructAll, type Ground } from '../../../shared/analysis/characters/reconstruction.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { sourceOf } from '../../../shared/sources/index.ts';

export const CHARACTER_JOBS = {
  reconstruct: ({ run: { method, languages }, json, ground }: { run: Run; json: string; ground: Ground }) =>
    reconstructAll(sourceOf(method).characters!(method, json), languages, ground),
};
