import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { version } from '../../../package.json';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { UciServer } from '../../study/uci/server';
import { helpers } from '../engines/helpers';
import { printLine } from '../io/output';

/** The longest that a command waits to be heard. */
const SLICE_MS = 3;

export function addUciCommand(program: Command): void {
  program
    .command('uci')
    .description('be a UCI engine on standard input and output, for any chess GUI')
    .action(serveUci);
}

async function serveUci(): Promise<void> {
  await prepareEvaluation('learned');
  const server = new UciServer(printLine, () => performance.now(), version, helpers);
  const input = createInterface({ input: process.stdin });
  let nextSlice: NodeJS.Immediate | undefined;

  function carryOn(): void {
    clearImmediate(nextSlice);
    if (server.finished) process.stdin.destroy();
    else if (server.working) nextSlice = setImmediate(search);
  }
  function search(): void {
    server.advance(SLICE_MS);
    carryOn();
  }

  input.on('line', (line) => {
    server.receive(line);
    carryOn();
  });
  input.on('close', () => {
    server.endInput();
    carryOn();
  });
}
