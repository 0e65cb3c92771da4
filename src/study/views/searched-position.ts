// A position of any game with a board, as the panels of a screen need it.
import { legalMoves } from '../../engine/chess/movegen';
import type { Grid } from '../../engine/game/grid';
import type { GameDefinition, Position, SmallBoard } from '../games/game';
import { boardGame, type Situation } from '../games/games';
import { makeFen } from '../notation/fen';
import { boardOf, type Step, stepsOf } from '../notation/line';
import { parseTypedMove } from '../notation/move-text';
import { makeSan, makeUci } from '../notation/moves';
import { accept, type Parsed, quote, refuse, unwrap } from '../notation/parsed';

/** What a board shows. A small game has `board`, and `before` if a move led here. */
export interface Shown {
  fen: string;
  board?: SmallBoard;
  before?: Grid;
}

export interface SearchedPosition extends Shown, Pick<GameDefinition, 'players' | 'win'> {
  side: number;
  /** How the game has ended, in words. */
  gameOver: string | null;
  /** Every legal move's name, by the form that records have. */
  sans: Record<string, string>;
  /** A line from here, as far as it is legal. */
  steps: (line: readonly string[]) => (Step & Shown)[];
  writeLine: Position['writeLine'];
  /** The name of the last of a search's moves. */
  nameLast: (line: readonly number[]) => string;
  /** A move as people type it, after a line from here. */
  readTyped: (text: string, line?: readonly string[]) => Parsed<string>;
}

type Notation = Omit<SearchedPosition, 'side' | 'gameOver' | 'players' | 'win' | 'writeLine'>;

function inChess(situation: Situation): Notation {
  const board = boardOf(situation);
  const fen = makeFen(board);
  const sans = legalMoves(board).map((move) => [makeUci(move), makeSan(board, move)] as const);
  return {
    fen,
    sans: Object.fromEntries(sans),
    steps: (line) => stepsOf(fen, line),
    nameLast(line) {
      const way = line.slice(0, -1);
      for (const move of way) board.play(move);
      const san = makeSan(board, line[way.length]);
      way.forEach(() => board.undo());
      return san === '--' ? 'pass' : san;
    },
    readTyped(text, line = []) {
      const after = stepsOf(fen, line).at(-1)?.fen ?? fen;
      const move = parseTypedMove(boardOf({ fen: after, moves: [] }), text);
      return move.ok ? accept(makeUci(move.value)) : move;
    },
  };
}

function inSmallGame(root: Position, before: Grid | undefined): Notation {
  const { text: fen, board, spell, writeLine } = root;
  const steps: Notation['steps'] = (line) => {
    const [all, names]: [(Step & Shown)[], string[]] = [[], spell(line).moves];
    let at = root;
    for (const [ply, uci] of line.entries()) {
      const move = (at.board?.moves.indexOf(uci) ?? -1) + 1;
      if (!at.board || move === 0) break;
      const [{ grid }, byWhite] = [at.board, at.side === 0];
      at = at.board.after(uci);
      const shown = { fen: at.text, board: at.board, before: grid };
      all.push({ ...shown, move, uci, san: names[ply], number: '', byWhite });
    }
    return all;
  };
  return {
    ...{ fen, board, before, steps },
    sans: Object.fromEntries(board?.moves.map((move) => [move, spell([move]).text]) ?? []),
    nameLast: (line) => spell(writeLine(line)).moves[line.length - 1],
    readTyped(text, line = []) {
      const { moves = [] } = steps(line).at(-1)?.board ?? board ?? {};
      const move = text.replace(/^\s*[a-z]|\s/gi, '');
      return moves.includes(move)
        ? accept(move)
        : refuse(`${quote(text)} is not a legal move. Choose from ${moves.join(', ') || 'none'}.`);
    },
  };
}

export function positionOf(situation: Situation): SearchedPosition {
  const game = boardGame(situation.game);
  const { players, win } = game;
  const read = (moves: string[]): Position => unwrap(game.read({ ...situation, moves }));
  const root = read(situation.moves);
  const { side, ending, writeLine } = root;
  const before = (): Grid | undefined =>
    situation.moves.length > 0 ? read(situation.moves.slice(0, -1)).board?.grid : undefined;
  return {
    ...(root.board ? inSmallGame(root, before()) : inChess(situation)),
    ...{ side, players, win, writeLine },
    gameOver: ending && game.describeEnding(ending, side),
  };
}

/** For a caption. */
export const describePlace = (situation: Situation, { fen }: Shown): string =>
  situation.game
    ? [boardGame(situation.game).name, situation.size, fen].filter(Boolean).join(', ')
    : fen;
