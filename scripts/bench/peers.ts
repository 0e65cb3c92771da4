// The engines that are measured side by side, each as a UCI process with the same table size.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { NODE_TIMERS, processConnector } from '../../src/cli/engines/engine-process';
import { DEFAULT_TABLE_MEGABYTES } from '../../src/engine/search/alphabeta/transposition-table';
import { STOCKFISH_SCRIPT } from '../../src/study/jobs/engines';
import {
  type Answer,
  type EngineSetup,
  type Progress,
  UciClient,
} from '../../src/study/uci/client';
import type { Go } from '../../src/study/uci/commands';
import { CLI } from '../served-app';
import { MIDDLEGAMES } from './middlegames';

const WARM_UP = { positions: 4, movetime: 500 };

export const PLYSCOPE = [process.execPath, CLI, 'uci'];
export const STOCKFISH = [process.execPath, `dist/web/${STOCKFISH_SCRIPT}`];

/** Debian keeps its engines in a folder that is not always on the path. npm’s commands are no engines. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const program = folders
    .map((folder) => join(folder, name))
    .find((path) => !path.includes('node_modules') && existsSync(path));
  if (!program) console.log(`Not measured: ${name} is not installed.`);
  return program;
}

/** Ours first, then Stockfish, then those that are installed. */
export function everyEngine(): string[][] {
  const installed = ['glaurung', 'toga2'].map(findProgram).filter((path) => path !== undefined);
  return [PLYSCOPE, STOCKFISH, ...installed.map((path) => [path])];
}

export const setupFor = (command: string[], options?: EngineSetup['options']): EngineSetup => ({
  connect: processConnector(command),
  timers: NODE_TIMERS,
  options: { Hash: String(DEFAULT_TABLE_MEGABYTES), ...options },
});

export async function searchAfresh(
  engine: UciClient,
  fen: string,
  go: Go,
  onProgress?: (news: Progress) => void,
): Promise<Answer> {
  await engine.newGame();
  return engine.search({ fen, moves: [] }, go, onProgress);
}

export async function withWarmEngines(
  commands: string[][],
  use: (engines: UciClient[]) => Promise<void>,
  options: EngineSetup['options'][] = [],
): Promise<void> {
  const engines = commands.map((command, i) => new UciClient(setupFor(command, options[i])));
  try {
    for (const engine of engines) {
      await engine.greet();
      for (const fen of MIDDLEGAMES.slice(0, WARM_UP.positions))
        await searchAfresh(engine, fen, { movetime: WARM_UP.movetime });
    }
    await use(engines);
  } finally {
    for (const engine of engines) engine.close();
  }
}

/** By engine, then by position. They take turns, so that a busy spell on the machine falls on all. */
export async function interleaved(
  engines: UciClient[],
  fens: string[],
  go: Go,
): Promise<Answer[][]> {
  const answers = engines.map((): Answer[] => []);
  for (const fen of fens) {
    for (const [i, engine] of engines.entries())
      answers[i].push(await searchAfresh(engine, fen, go));
  }
  return answers;
}
