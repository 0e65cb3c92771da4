// All that a game declares. Jobs, the command line and the API know a game through this alone.
import type { Evaluation } from '../../engine/chess/chess-game';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Effort } from '../../engine/game/effort';
import type { Game } from '../../engine/game/game';
import type { Grid } from '../../engine/game/grid';
import { type Key, PositionTable } from '../../engine/game/position-table';
import { GREATEST_ESTIMATE, type Rules, RulesGame } from '../../engine/game/rules';
import type { Algorithm } from '../../engine/search/algorithms';
import type { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { Clock } from '../../engine/search/core/run';
import type { Proof } from '../../engine/search/core/search';
import type { GamePosition } from '../notation/line';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import type { Score } from '../notation/score';
import { type Census, takeCensus } from './census';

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
  /** Of a small game. */
  board?: SmallBoard;
  /** Of a typed tree, whose values are not in hundredths. They are given for the side to move. */
  tree?: {
    scoreOf(value: number, plies: number): Score;
    /** Max's, or null for a win or a loss. */
    valueOf(value: number): number | null;
    /** Without any, a proof search asks only for a value beyond 0. */
    hasWins: boolean;
    /** By the game that was last opened. */
    leavesRead(): number;
  };
}

/** What the page and the stepper need of a small game's position. */
export interface SmallBoard {
  grid: Grid;
  /** The legal moves, in the searches' order. */
  moves: readonly string[];
  /** The legal move that a click on the cell stands for. */
  moveAt(row: number, column: number): string | undefined;
  after(move: string): Position;
  /** The same for all turns and mirror images of a position. */
  shape(): string;
  /** The game as textbooks search it: by one of `evaluations`, and with all wins alike. */
  openPlain(evaluation: string, order?: (moves: readonly string[]) => readonly string[]): Game;
  /** Throws `LimitReached` if a ply has more than so many positions. */
  census(plies: number, most: number): Census;
}

export interface GameDefinition {
  name: string;
  /** For the stepper, by their names in a link. The first is the default. */
  evaluations?: Record<string, { name: string }>;
  players: readonly [string, string];
  /** Winning, as in "Black cannot force mate" and "White mates". */
  win: { noun: string; verb: string };
  /** How a position is written, for `--help`. */
  notation: string;
  /** If its board's size can be chosen: how that is written, the default, and those for a menu. */
  sizes?: { notation: string; usual: string; offered: string[] };
  /** A game may refuse a search that cannot apply to the position. */
  read(position: GamePosition & { size?: string; algorithm?: Algorithm }): Parsed<Position>;
  describeEnding(ending: string, sideToMove: number): string;
}

/** A game given by its rules, in which a move is its own text. */
interface SmallGame<State>
  extends Rules<State, string>, Pick<GameDefinition, 'name' | 'players' | 'notation' | 'sizes'> {
  parse(text: string, size?: string): Parsed<State>;
  /** With it, alpha-beta has a transposition table. */
  key?: (state: State) => Key;
  write(state: State): string;
  sideToMove(state: State): number;
  grid(state: State): Grid;
  moveAt(row: number, column: number, state: State): string;
  /** A board's forms under turning, mirroring or reordering. All of them must give the same first one when sorted. */
  images(rows: string[]): string[][];
  /** Whole numbers, for the first player. */
  evaluations: Record<string, { name: string; value: (state: State) => number }>;
  /** By default the player's initial and the move, so that it is not taken for a value. */
  nameMove?(move: string): string;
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

/** A win counts the same however far off it is. */
class PlainGame<State> extends RulesGame<State, string> {
  override terminalScore(): number {
    return super.terminalScore(0);
  }
}

export function defineGame<State>(rules: SmallGame<State>): GameDefinition {
  const { name, players, notation, sizes } = rules;
  const evaluations = { ...rules.evaluations, none: { name: 'Results only', value: () => 0 } };
  const keyOf = (state: State, rows = rules.grid(state).rows): string =>
    `${rules.sideToMove(state)}${rows.join('/')}`;
  const shapeOf = (state: State): string => {
    const { rows } = rules.grid(state);
    return rules
      .images(rows)
      .map((image) => keyOf(state, image))
      .sort()[0];
  };
  const boardAt = (state: State): SmallBoard => {
    const moves = rules.result(state) ? [] : rules.moves(state);
    return {
      grid: rules.grid(state),
      moves,
      moveAt: (row, column) => moves.find((move) => move === rules.moveAt(row, column, state)),
      after: (move) => positionAt(rules.play(state, move)),
      shape: () => shapeOf(state),
      openPlain(evaluation, order = (own) => own) {
        const { value } = (evaluations as SmallGame<State>['evaluations'])[evaluation];
        const evaluate = (own: State): number => (1 - 2 * rules.sideToMove(own)) * value(own);
        return new PlainGame(
          { ...rules, evaluate, moves: (own) => order(rules.moves(own)) },
          state,
        );
      },
      census: (plies, most) => takeCensus({ ...rules, keyOf, shapeOf }, state, plies, most),
    };
  };
  const spell = (state: State, line: readonly string[]): ReturnType<Position['spell']> => {
    const side = rules.sideToMove(state);
    const moves = line.map(
      (move, ply) => rules.nameMove?.(move) ?? players[side ^ (ply & 1)][0] + move,
    );
    return { moves, text: moves.join(' ') };
  };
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
    spell: (line) => spell(state, line),
    board: boardAt(state),
  });
  return {
    name,
    evaluations,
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
