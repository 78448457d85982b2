import { z } from 'zod';
import type { Run } from '../runs/run.ts';
import type { Agreement } from '../supplements/agreement.ts';
import { ENGINE_NAMES, type Trainer } from '../sources/text/engines.ts';
import { file, id, lasting, runView, threads } from './fields.ts';

/** A supplement, and files in which to look for its inputs. */
const withInputs = z.object({ file, inputs: z.array(file).default([]) });

export const SUPPLEMENT_REQUESTS = {
  'supplements.save': runView.extend({ inputs: z.boolean().default(false) }),
  'supplements.inspect': withInputs,
  'supplements.open': lasting(z.object({ file })),
  'supplements.rerun': lasting(
    withInputs.extend({ engine: z.enum(['auto', ...ENGINE_NAMES]).optional(), threads }),
  ),
  'supplements.wait': z.object({ ticket: id, milliseconds: z.int().min(0).max(10_000) }),
  'supplements.cancel': z.object({ ticket: id }),
} as const;

export type InputPlace = 'supplement' | 'library' | 'built in' | 'file';

/** One of a run's inputs, and where it was found. */
export interface InputState {
  label: string;
  origin: string;
  hash: string;
  /** Whether it was changed in the editor before the run. */
  edited?: boolean;
  found: InputPlace | null;
}

export interface SupplementSummary extends Pick<
  Run,
  'run' | 'name' | 'created' | 'version' | 'size' | 'method' | 'view' | 'trainers'
> {
  inputs: InputState[];
}

export interface Verdict extends Agreement {
  matches: boolean;
  /** What trained the networks this time. */
  trainers: Trainer[];
  /** For a person to read. The first is the verdict itself. */
  lines: string[];
}

export interface SupplementReplies {
  /** `notes` say what had to be left out. */
  'supplements.save': { run: string; bytes: Uint8Array; files: string[]; methods: string; notes: string[] };
  'supplements.inspect': SupplementSummary;
  /** `added` is false if the library had the run already, and `revised` says that it took this supplement's view and figures. */
  'supplements.open': SupplementSummary & { added: boolean; revised: boolean };
  /** With an input missing, nothing is started and there is no ticket. */
  'supplements.rerun': SupplementSummary & { ticket: string | null };
  /** Answers as soon as there is a verdict, or when the time is up. */
  'supplements.wait': Pick<Run, 'progress' | 'secondsLeft'> & { verdict: Verdict | null };
  'supplements.cancel': undefined;
}
