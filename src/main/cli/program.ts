import { Command } from 'commander';
import { VERSION } from '../installation.ts';
import { addCharactersCommand } from './characters.ts';
import { addCheckCommand } from './check.ts';
import { addCompareCommand } from './compare.ts';
import { addCorpusCommands } from './corpora.ts';
import { addDeletedCommand } from './deleted.ts';
import { addDoctorCommand } from './doctor.ts';
import { addEvidenceCommands } from './evidence.ts';
import { addExperimentCommands } from './experiments.ts';
import { addFigureListCommands } from './figure-lists.ts';
import { addFigureCommand } from './figure.ts';
import { addHistoryCommands } from './history.ts';
import { addLanguageCommands } from './languages.ts';
import { addLibraryCommands } from './library.ts';
import { addMatrixCommand } from './matrix.ts';
import { addRelateCommand } from './relate.ts';
import { addServeCommand } from './serve.ts';
import { addSlurmCommands } from './slurm.ts';
import { addSupplementCommands } from './supplements.ts';
import { addSyntaxCommand } from './syntax.ts';
import { addTableCommands } from './tables.ts';
import { addTextCommand } from './text.ts';
import { addTreeCommand } from './tree.ts';
import { addWordListCommands } from './words.ts';

export const program = new Command('stammbaum')
  .description(
    'Family trees of languages from text, from syntax, from word lists and from distance matrices.',
  )
  .version(VERSION)
  .exitOverride();
for (const add of [
  addTextCommand,
  addExperimentCommands,
  addCorpusCommands,
  addSyntaxCommand,
  addWordListCommands,
  addMatrixCommand,
  addTreeCommand,
  addTableCommands,
  addHistoryCommands,
  addCheckCommand,
  addCompareCommand,
  addCharactersCommand,
  addRelateCommand,
  addEvidenceCommands,
  addFigureCommand,
  addFigureListCommands,
  addSupplementCommands,
  addLanguageCommands,
  addDeletedCommand,
  addLibraryCommands,
  addSlurmCommands,
  addServeCommand,
  addDoctorCommand,
])
  add(program);
