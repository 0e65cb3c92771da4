// All that a game declares. Jobs, the command line and the API know a game through this alone.
import type { Evaluation } from '../../engine/chess/chess-game';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Effort } from '../../engine/game/effort';
import type { Game } from '../../engine/game/game';
import { type Key, PositionTable } from '../../engine/game/position-table';
import { GREATEST_ESTIMATE, type Rules, RulesGame } from '../../engine/game/rules';
import type { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { Clock } from '../../engine/search/core/run';
import type { Proof } from '../../engine/search/core/search';
import type { GamePosition } from '../notation/line';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';

/** What a host hands to a search. A game takes what it can use, and has a default for the rest. */
export interface Resources {
  /** Without it no time passes. */
  clock?: Clock;
  evaluation?: Evaluation;
  /** The transposition tables and histories, with whatever they hold. */
  memory?: SearchMemory;
  /** The endgame tables, if they are to be used. */
  tablebase?: Tablebase;
}

/** A position that has been read. Moves are the searches' integers, or text as records have them. */
export interface Position {
  /** In its game's notation. */
  text: string;
  /** Who is to move: 0 for the first player, and 1 for the second. */
  side: number;
  /** Why the game is over, as records say it, or null. */
  ending: string | null;
  /** A fresh game in this position, to be searched. */
  open(resources?: Resources, effort?: Effort): Game;
  readMove(text: string): Parsed<number>;
  writeLine: (line: readonly number[]) => string[];
  /** A written line as people read it, move by move, and as a whole. */
  spell: (line: readonly string[]) => { moves: string[]; text: string };
  /** Carries a proof on from where a resource ended it. */
  completeProof?(proof: Proof, resources: Resources): Proof;
}

export interface GameDefinition {
  players: readonly [string, string];
  /** Winning, as in "Black cannot force mate" and "White mates". */
  win: { noun: string; verb: string };
  /** How a position is written, for `--help`. */
  notation: string;
  /** How its board's size is written, if that can be chosen. */
  sizes?: string;
  read(position: GamePosition & { size?: string }): Parsed<Position>;
  describeEnding(ending: string, sideToMove: number): string;
}

/** A game given by its rules, in which a move is its own text. */
interface SmallGame<State>
  extends Rules<State, string>, Pick<GameDefinition, 'players' | 'notation' | 'sizes'> {
  parse(text: string, size?: string): Parsed<State>;
  /** With it, alpha-beta has a transposition table. */
  key?: (state: State) => Key;
  write(state: State): string;
  sideToMove(state: State): number;
}

/** Only the end of the game settles a position, so B*'s bounds are sound, and its choice is exact. */
class SolvedGame<State> extends RulesGame<State, string> {
  readonly table: PositionTable | undefined;

  constructor(rules: SmallGame<State>, root: State) {
    super(rules, root);
    const { key } = rules;
    this.table = key && new PositionTable(() => key(this.position));
  }

  bounds(): [number, number] {
    return [-GREATEST_ESTIMATE - 1, GREATEST_ESTIMATE + 1];
  }
}

export function defineGame<State>(rules: SmallGame<State>): GameDefinition {
  const { players, notation, sizes } = rules;
  const readMove = (state: State, text: string): Parsed<number> => {
    const place = rules.result(state) ? -1 : rules.moves(state).indexOf(text);
    return place < 0 ? refuse(`${quote(text)} is not a legal move.`) : accept(place + 1);
  };
  const positionAt = (state: State): Position => ({
    text: rules.write(state),
    side: rules.sideToMove(state),
    ending: rules.result(state),
    open: () => new SolvedGame(rules, state),
    readMove: (text) => readMove(state, text),
    writeLine: (line) => new RulesGame(rules, state).ownMoves(line),
    spell: (line) => ({ moves: [...line], text: line.join(' ') }),
  });
  return {
    players,
    notation,
    sizes,
    win: { noun: 'a win', verb: 'wins' },
    read({ fen, moves, size }) {
      const start = rules.parse(fen, size);
      if (!start.ok) return start;
      let state = start.value;
      for (const move of moves) {
        const legal = readMove(state, move);
        if (!legal.ok) return legal;
        state = rules.play(state, move);
      }
      return accept(positionAt(state));
    },
    describeEnding: (ending, side) =>
      ending === 'draw'
        ? 'The game is drawn.'
        : `${players[ending === 'win' ? side : side ^ 1]} has won.`,
  };
}
