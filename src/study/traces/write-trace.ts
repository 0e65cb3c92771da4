// Plyscope's own searches as traces.
import { movesIn, NO_MOVE } from '../../engine/game/game';
import { INFINITE } from '../../engine/game/score';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import { Ending, Note, type Tracer } from '../../engine/trace/events';
import type { Job } from '../jobs/job';
import { positionIn } from '../jobs/run';
import { lineOf } from '../notation/json-lines';
import { ENDING_NAMES } from '../verdict/node-account';
import { TRACE_VERSION } from './trace';

const PLAIN: Ending[] = [Ending.Exact, Ending.FailLow, Ending.Horizon];

function reasonToLeave(ending: Ending, notes: number): string | undefined {
  if (notes & Note.SkippedFutile) return 'futility pruning';
  if (notes & Note.SkippedLate) return 'late-move pruning';
  return PLAIN.includes(ending) ? undefined : ENDING_NAMES[ending].toLowerCase();
}

const reasonToEnter = (notes: number): string | undefined =>
  notes & Note.Aspiration ? 'aspiration' : notes & Note.Reduced ? 'reduced' : undefined;

/** Writes the header at once, and then a line for each event. */
export function traceWriter(job: Job, write: (line: string) => void): Tracer {
  const position = positionIn(job);
  const { name, isBaseline } = ALGORITHMS[job.algorithm];
  // Without chess's rules, a reader must be told how many moves there are, and whose they are.
  const game = job.game && position.open();
  const line: number[] = [];
  // A root that seeks more than the best move's value gives other windows than the rules would.
  const severalLines = job.lines + job.pinned.length > 1 ? 'several lines' : undefined;
  const atRoot =
    job.algorithm === DEFAULT_ALGORITHM || isBaseline ? severalLines : 'passes with null windows';
  const edge = (own: number) => (isBaseline ? undefined : Math.abs(own) < INFINITE ? own : null);
  const fen = job.game ? undefined : position.text;
  write(lineOf({ type: 'trace', version: TRACE_VERSION, form: 'negamax', name, fen }));

  return {
    enter(move, alpha, beta, depth, notes) {
      if (move !== NO_MOVE) {
        line.push(move);
        game?.play(move);
      }
      const turn = game?.turn?.();
      write(
        lineOf({
          type: 'enter',
          move: position.writeLine(job.game ? line : line.slice(-1)).at(-1),
          ...{ alpha: edge(alpha), beta: edge(beta), depth },
          player: turn ? (turn > 0 ? 'max' : 'min') : undefined,
          moves: game && movesIn(game).length,
          reason: reasonToEnter(notes),
        }),
      );
    },
    leave(value, ending, notes) {
      const reason = line.length > 0 ? reasonToLeave(ending, notes) : atRoot;
      write(lineOf({ type: 'leave', value, reason }));
      if (line.pop() !== undefined) game?.undo();
    },
  };
}
