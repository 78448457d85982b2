import type { Command } from 'commander';
import { z } from 'zod';
import type { TextSource } from '../../shared/api/requests.ts';
import { ERROR_DISTANCES, type ErrorDistance } from '../../shared/matrices/error-distance.ts';
import { ENGINE_NAMES, type EngineName } from '../../shared/text/engines.ts';
import {
  networkSettingsSchema,
  PRESET_NAMES,
  PRESETS,
  SETTING_HELP,
  SETTING_NAMES,
  type NetworkSettings,
  type Preset,
} from '../../shared/text/settings.ts';
import { follow } from './follow.ts';
import { choice, number, withApi, withRunOptions, type RunOptions } from './options.ts';
import { checkDestination, deliver } from './output.ts';

interface TextOptions extends RunOptions, Partial<NetworkSettings> {
  preset?: Preset;
  engine?: EngineName | 'auto';
  threads?: number;
  distance?: ErrorDistance;
}

const toSource = (argument: string): TextSource =>
  /^udhr:./i.test(argument)
    ? {
        udhr: argument
          .slice('udhr:'.length)
          .split(/[,\s]+/)
          .filter(Boolean),
      }
    : { file: { path: argument } };

function addSettingOptions(command: Command): void {
  command.optionsGroup('Settings of the preset:');
  for (const name of SETTING_NAMES) {
    const schema = networkSettingsSchema.shape[name];
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const help = `${SETTING_HELP[name][1]} (paper: ${PRESETS.paper.network[name]})`;
    if (schema instanceof z.ZodEnum) command.addOption(choice(`--${flag} <choice>`, help, schema.options));
    else if (schema instanceof z.ZodBoolean) command.option(`--no-${flag}`, `Do not: ${help}`);
    else command.option(`--${flag} <n>`, help, number);
  }
}

export function addTextCommand(program: Command): void {
  const command = program
    .command('text')
    .description('build a tree from texts, by how often a neural network confuses each pair')
    .argument(
      '<source...>',
      'a .txt or .txt.gz file, a folder of them, or udhr:CODE,CODE,... (udhr:paper, udhr:all)',
    )
    .addOption(choice('--preset <preset>', 'quick (default), or paper: as published', PRESET_NAMES))
    .addOption(
      choice('--engine <engine>', 'what trains the networks (default: auto)', ['auto', ...ENGINE_NAMES]),
    )
    .option('--threads <n>', 'processor threads (default: all)', number)
    .addOption(
      choice('--distance <formula>', "from error to distance (default: the preset's)", ERROR_DISTANCES),
    );
  addSettingOptions(withRunOptions(command));
  command.action(async (sources: string[], options: TextOptions) => {
    await checkDestination(options);
    await withApi(options, async (api) => {
      const run = await api('runs.startText', {
        ...options,
        sources: sources.map(toSource),
        linkage: options.tree,
        changes: options,
      });
      if (await follow(api, run)) await deliver(api, run, options);
    });
  });
}
