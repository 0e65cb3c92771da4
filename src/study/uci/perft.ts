// Another engine's counts of moves, and the walk down to where they go wrong.
import { legalMoves, perft } from '../../engine/chess/movegen';
import { listText } from '../../engine/textbook/story';
import { makeFen } from '../notation/fen';
import { boardOf, type GamePosition } from '../notation/line';
import { makeUci } from '../notation/moves';
import { makeDurationText } from '../notation/numbers';
import { printable, quote } from '../notation/parsed';
import { DEFAULT_PATIENCE_MS, type EngineSetup } from './client';
import { makeCommand } from './commands';
import { EngineFault, type Transport } from './conversation';
import { parseReply } from './replies';

/** The protocol has no word for it. This is Stockfish's, which most engines follow. */
export const USUAL_PERFT = 'go perft';

const MOVE_COUNT = /^(?:info string )?\W*([a-h][1-8][a-h][1-8][a-z]?)\W+(\d[\d,]*)\s*$/i;
const TOTAL = /^(?:info string )?\W*(?:total|nodes|leaves|perft)\b.*\d/i;
const TICK_MS = 100;
/** An engine that prints no total has ended once it is ready, and has been silent this long. */
const QUIET_MS = 500;

/** The lines of this length that begin with each move, in the order of the moves' names. */
export function divide(position: GamePosition, depth: number): Map<string, number> {
  const board = boardOf(position);
  const counts = legalMoves(board).map((move) => {
    board.play(move);
    const below = perft(board, depth - 1);
    board.undo();
    return [makeUci(move), below] as const;
  });
  return new Map(counts.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export class PerftEngine {
  name = 'The engine';
  private readonly transport: Transport;
  private hear: (line: string) => void = () => undefined;
  private death: string | null = null;

  constructor(
    private readonly setup: EngineSetup,
    private readonly command = USUAL_PERFT,
  ) {
    this.transport = setup.connect({
      line: (text) => {
        const reply = parseReply(text);
        if (reply?.kind === 'id' && reply.field === 'name')
          this.name = printable(reply.text.slice(0, 80));
        this.hear(text);
      },
      closed: (how) => (this.death = how),
    });
    this.transport.send('uci');
  }

  /** Its counts by first move. */
  divide({ fen, moves }: GamePosition, depth: number): Promise<Map<string, number>> {
    const { timers, patience = DEFAULT_PATIENCE_MS } = this.setup;
    const asked = `${this.command} ${depth}`;
    const counts = new Map<string, number>();
    let [silence, isReady, hasTotal, searches] = [0, false, false, false];
    return new Promise((resolve, reject) => {
      const fail = (what: string): void =>
        reject(new EngineFault(this.death ? 'crash' : 'hang', `${this.name} ${what}.`));
      const unknown = `gave no counts for ${quote(asked)}. If it has another word for that, give it as --command`;
      const tick = (): void => {
        silence += TICK_MS;
        if (this.death) fail(this.death);
        else if (searches) fail(unknown);
        else if (isReady && counts.size > 0 && silence >= QUIET_MS) resolve(counts);
        else if (silence < patience) cancel = timers.after(TICK_MS, tick);
        else
          fail(
            counts.size > 0
              ? `hung: it counted nothing more in ${makeDurationText(silence)}`
              : unknown,
          );
      };
      let cancel = timers.after(TICK_MS, tick);
      this.hear = (line) => {
        const [, move = '', count = ''] = MOVE_COUNT.exec(line) ?? [];
        // A move that is listed twice counts twice.
        const key = move.toLowerCase();
        if (key) counts.set(key, (counts.get(key) ?? 0) + Number(count.replaceAll(',', '')));
        if (key) silence = 0;
        const reply = parseReply(line);
        isReady ||= reply?.kind === 'readyok';
        hasTotal ||= TOTAL.test(line);
        searches ||= reply?.kind === 'bestmove' || (reply?.kind === 'info' && !!reply.info.pv);
        if (!isReady || !hasTotal) return;
        cancel();
        resolve(counts);
      };
      for (const line of [makeCommand({ kind: 'position', fen, moves }), asked, 'isready'])
        this.transport.send(line);
    });
  }

  close(): void {
    this.transport.kill(0);
  }
}

/** Follows the first move whose counts differ, until the lists of moves do. */
export async function findMiscount(engine: PerftEngine, start: GamePosition, depth: number) {
  const steps: { move: string; leaves: number; engineLeaves: number }[] = [];
  // The moves are sent as moves, since a fault may lie in how the engine makes them.
  for (let at = start; ;) {
    const left = depth - steps.length;
    const [ours, theirs] = [divide(at, left), await engine.divide(at, left)];
    const extra = [...theirs.keys()].filter((move) => !ours.has(move));
    const missing = [...ours.keys()].filter((move) => !theirs.has(move));
    const wrong = [...ours.keys()].find((move) => theirs.get(move) !== ours.get(move));
    const isListWrong = extra.length + missing.length > 0;
    if (wrong && left > 1 && !isListWrong) {
      steps.push({
        move: wrong,
        leaves: ours.get(wrong) ?? 0,
        engineLeaves: theirs.get(wrong) ?? 0,
      });
      at = { fen: at.fen, moves: [...at.moves, wrong] };
      continue;
    }
    const fen = makeFen(boardOf(at));
    const agrees = !isListWrong && !wrong && steps.length === 0;
    const faults = [
      extra.length > 0 && `has the illegal ${listText(extra)}`,
      missing.length > 0 && `lacks ${listText(missing)}`,
      !isListWrong && wrong && `counts ${wrong} ${theirs.get(wrong) ?? 0} times`,
    ].filter(Boolean);
    const fault =
      faults.join(', and ') ||
      'counts rightly when asked directly. Look at how it takes moves back, or at its table';
    const sentence = agrees
      ? `${engine.name} agrees on every move.`
      : `In ${fen}, ${engine.name} ${fault}.`;
    return { agrees, fen, moves: steps.map(({ move }) => move), extra, missing, sentence, steps };
  }
}
