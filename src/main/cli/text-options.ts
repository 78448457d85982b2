import type { Command } from 'commander';
import { z } from 'zod';
import type { Api } from '../../shared/api/contract.ts';
import type { TextSource } from '../../shared/api/corpora.ts';
import { InputError } from '../../shared/errors.ts';
import { ENGINE_NAMES, type EngineName } from '../../shared/sources/text/engines.ts';
import {
  networkSettingsSchema,
  PRESET_NAMES,
  PRESETS,
  SETTING_HELP,
  SETTING_NAMES,
} from '../../shared/sources/text/settings.ts';
import type { NetworkSettings, Preset } from '../../shared/sources/text/settings.ts';
import { choice, number } from './options.ts';
import { choicesOf, withReadingOptions, type ReadingOptions } from './reading-options.ts';
import { reportReadings } from './readings.ts';

export interface TrainingOptions extends ReadingOptions, Partial<NetworkSettings> {
  preset?: Preset;
  engine?: EngineName | 'auto';
  threads?: number;
}

export const withSourceOptions = (command: Command): Command =>
  withReadingOptions(
    command.argument(
      '<source...>',
      'a file, folder or archive; corpus:LABEL,...; collection:NAME; or built-in texts by code, family or region, ' +
        'as in udhr:fin,hun, udhr:Uralic, udhr:Africa, udhr:paper or udhr:all (corpora --built-in lists them)',
    ),
  );

export function withTrainingOptions(command: Command): Command {
  withSourceOptions(command)
    .optionsGroup('Training:')
    .addOption(choice('--preset <preset>', 'quick (default), or paper: as published', PRESET_NAMES))
    .addOption(
      choice('--engine <engine>', 'what trains the networks (default: auto)', ['auto', ...ENGINE_NAMES]),
    )
    .option('--threads <n>', 'processor threads (default: all)', number);
  for (const name of SETTING_NAMES) {
    const schema = networkSettingsSchema.shape[name];
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const help = `${SETTING_HELP[name][1]} (paper: ${PRESETS.paper.network[name]})`;
    if (schema instanceof z.ZodEnum) command.addOption(choice(`--${flag} <choice>`, help, schema.options));
    else if (schema instanceof z.ZodBoolean) command.option(`--no-${flag}`, `Do not: ${help}`);
    else command.option(`--${flag} <n>`, help, number);
  }
  return command;
}

/** The command's sources, as corpora of the library and as texts to be read. */
export async function textInputs(
  api: Api,
  names: string[],
  options: ReadingOptions,
): Promise<{ corpora: string[]; sources: TextSource[] }> {
  const choices = await choicesOf(options);
  reportReadings(choices);
  const [corpora, sources]: [string[], TextSource[]] = [[], []];
  for (const name of names) {
    const [, scheme, rest] = /^(udhr|corpus|collection):(.+)/.exec(name) ?? [];
    if (!scheme) sources.push({ file: { path: name }, choices });
    else if (scheme === 'udhr') sources.push({ udhr: rest.split(/[,\s]+/).filter(Boolean), choices });
    else
      for (const wanted of scheme === 'corpus' ? rest.split(',') : [rest])
        corpora.push(...(await findCorpora(api, scheme, wanted)));
  }
  return { corpora, sources };
}

/** A collection's corpora, or the one corpus with this label or id. */
export async function findCorpora(api: Api, scheme: string, wanted: string): Promise<string[]> {
  const found = (await api('corpora.list')).filter(({ corpus, label, collection }) =>
    scheme === 'collection'
      ? collection === wanted
      : label === wanted || (wanted.length >= 8 && corpus.startsWith(wanted)),
  );
  if (found.length === 0) throw new InputError(`The library has no ${scheme} ${wanted}.`);
  if (found.length > 1 && scheme === 'corpus')
    throw new InputError(`Several corpora are labelled ${wanted}. Give an id from \`corpora\`.`);
  return found.map(({ corpus }) => corpus);
}
