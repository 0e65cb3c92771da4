#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addAnalyseCommand } from './commands/analyse';
import { addBookCommand } from './commands/book';
import { addCompareCommand } from './commands/compare';
import { addEndgameCommand } from './commands/endgame';
import {
  addFortressStudyCommand,
  addGoDeepCommand,
  addLadderCommand,
  addMasterMovesCommand,
  addRoteCommand,
  addSuiteCommand,
} from './commands/experiments';
import { addExplainCommand } from './commands/explain';
import { addFortressCommand } from './commands/fortress';
import { addMatchCommand } from './commands/match';
import { addMinixCommand, addParallelCommand } from './commands/parallel';
import { addPerftCommand } from './commands/perft';
import { addPositionsCommand } from './commands/positions';
import { addRepairCommand, addRepairStudyCommand } from './commands/repair';
import { addReportCommand } from './commands/report';
import { addReviewCommand } from './commands/review';
import { addSelectiveCommand, addWhichSearchCommand } from './commands/search-experiments';
import { addServeCommand } from './commands/serve';
import { addTraceCommand } from './commands/trace';
import { addUciCommand } from './commands/uci';
import { ExitStatus, Failure } from './io/output';

const program = new Command('plyscope')
  .description('Shows how a chess search thinks.')
  .version(version)
  .exitOverride();
addServeCommand(program);
addPositionsCommand(program);
addAnalyseCommand(program);
addExplainCommand(program);
addCompareCommand(program);
addReviewCommand(program);
addRepairCommand(program);
addPerftCommand(program);
addTraceCommand(program);
addFortressCommand(program);
addEndgameCommand(program);
addGoDeepCommand(program);
addFortressStudyCommand(program);
addSuiteCommand(program);
addMasterMovesCommand(program);
addSelectiveCommand(program);
addWhichSearchCommand(program);
addParallelCommand(program);
addMinixCommand(program);
addMatchCommand(program);
addLadderCommand(program);
addRoteCommand(program);
addRepairStudyCommand(program);
addReportCommand(program);
addBookCommand(program);
addUciCommand(program);

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`plyscope: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : ExitStatus.Refused);
});

// Past a limit on a file's size, the write fails and says so. Our libraries would die of the signal.
process.on('SIGXFSZ', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitStatus.Done : ExitStatus.Usage;
  } else {
    console.error(`plyscope: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = error instanceof Failure ? error.status : ExitStatus.Refused;
  }
}
