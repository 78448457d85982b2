import type { Command } from 'commander';
import { describeEngine } from '../../shared/reporting/engines.ts';
import { number, withApi, withCommonOptions, type CommonOptions } from './options.ts';
import { print } from './print.ts';

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description('time each engine on this machine, or say why it is unavailable and what to do')
    .option('--threads <n>', 'processor threads (default: all)', number);
  withCommonOptions(command).action((options: CommonOptions & { threads?: number }) =>
    withApi(options, async (api) => {
      console.error('Timing each engine…');
      const engines = await api('engines.list', { again: true, threads: options.threads });
      const { file, version } = await api('library.about');
      const lines = engines.map(
        (status) => `${status.engine.padEnd(12)}${describeEngine(status).join(`\n${' '.repeat(12)}`)}`,
      );
      print(options, { version, library: file, engines }, [
        `Stammbaum ${version}, with the library ${file}`,
        ...lines,
      ]);
    }),
  );
}
