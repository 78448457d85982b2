import { CommanderError } from 'commander';
import { failureOf } from '../../shared/errors.ts';

import { startSpare } from '../compute/spare.ts';

const BAD_INPUT = 2;

const [, , command] = process.argv;
const COMPUTING =
  'text syntax words matrix tree show compare check relate characters agree mantel geography figure import';
const endSpare = COMPUTING.split(' ').includes(command) ? startSpare(command === 'figure') : undefined;

// A cluster job carries none of the packages that the other commands load.
const loading = command === 'in-job' ? import('./in-job.ts') : import('./program.ts');

// A reader such as `head` may stop listening.
process.stdout.on('error', () => {});

loading
  .then(({ program }) => program.parseAsync())
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && BAD_INPUT;
    } else {
      const { message, remedy } = failureOf(error);
      console.error(`stammbaum: ${message}${remedy?.flags ? ` (${remedy.flags})` : ''}`);
      process.exitCode = remedy ? BAD_INPUT : 1;
    }
  })
  .finally(endSpare);
