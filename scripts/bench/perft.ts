// Bulk-counted perft, beside Stockfish's. Each is timed from its answer to an uncounted first position.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { makeShortCountText } from '../../src/study/notation/numbers';
import { CLI } from '../served-app';
import { MIDDLEGAMES } from './middlegames';
import { STOCKFISH } from './peers';
import { report } from './report';
import { sampleOf } from './sample';

const DEPTH = 5;
const LEAST_RATIO = 0.5;

/** Runs the command until `pattern` has found a count for each position. */
async function timeCounts(
  [program, ...args]: string[],
  input: string[],
  pattern: RegExp,
  positions: number,
): Promise<{ leaves: number; perSecond: number }> {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.write(input.map((line) => `${line}\n`).join(''));
  const counts: number[] = [];
  let began = 0;
  for await (const line of createInterface(child.stdout)) {
    const count = pattern.exec(line)?.[1];
    if (count === undefined) continue;
    if (counts.push(Number(count)) === 1) began = performance.now();
    if (counts.length === positions) break;
  }
  const ms = performance.now() - began;
  child.kill();
  const leaves = counts.slice(1).reduce((sum, count) => sum + count, 0);
  return { leaves, perSecond: (1000 * leaves) / ms };
}

export async function benchPerft(): Promise<void> {
  const fens = [MIDDLEGAMES[0], ...sampleOf(MIDDLEGAMES)];
  const command = [process.execPath, CLI, 'perft', fens.join('\n'), `--depth=${DEPTH}`, '--json'];
  const ours = await timeCounts(command, [], /"leaves":(\d+)/, fens.length);
  const script = fens.flatMap((fen) => [`position fen ${fen}`, `go perft ${DEPTH}`]);
  const theirs = await timeCounts(STOCKFISH, script, /^Nodes searched: (\d+)/, fens.length);
  if (ours.leaves !== theirs.leaves)
    throw new Error(`Perft counts ${ours.leaves} leaves, and Stockfish ${theirs.leaves}.`);
  const ratio = ours.perSecond / theirs.perSecond;
  const [own, peer] = [ours, theirs].map(({ perSecond }) => makeShortCountText(perSecond));
  report(
    'Perft, leaves a second, bulk-counted',
    `${own}, ${ratio.toFixed(2)} × Stockfish lite's ${peer}`,
    `≥ ${LEAST_RATIO} ×`,
    ratio >= LEAST_RATIO,
  );
}
