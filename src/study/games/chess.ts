import type { Board } from '../../engine/chess/board';
import { DatabaseProbe } from '../../engine/databases/endgames/tablebase';
import { Evaluator } from '../../engine/evaluation/evaluator';
import { Effort } from '../../engine/game/effort';
import type { SearchOptions } from '../../engine/search/algorithms';
import { SearchedChess } from '../../engine/search/alphabeta/chess';
import { alphaBeta } from '../../engine/search/alphabeta/definition';
import type { ChessResources } from '../../engine/search/alphabeta/node-search';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { startSearch } from '../../engine/search/core/definition';
import { Run } from '../../engine/search/core/run';
import { withMatingLines } from '../endgames/look-up';
import { makeFen } from '../notation/fen';
import {
  boardOf,
  gameOverReason,
  type GameOverReason,
  makeGameOverText,
  makeLineText,
  playMoves,
  stepsOf,
} from '../notation/line';
import { makeUci, parseUci } from '../notation/moves';
import { SIDE_NAMES } from '../notation/names';
import { accept } from '../notation/parsed';
import type { GameDefinition } from './game';

/** Its cache changes no score, so all searches of a thread share it. */
let handWritten: Evaluator | undefined;

/** Chess on this board, with a default for each resource that is not given. */
export function searchedChess(
  board: Board,
  { evaluation, memory = new SearchMemory(), databases }: Partial<ChessResources> = {},
  effort?: Effort,
): SearchedChess {
  evaluation ??= handWritten ??= new Evaluator();
  return new SearchedChess(board, { evaluation, memory, databases }, effort);
}

export const chess: GameDefinition = {
  name: 'Chess',
  players: SIDE_NAMES,
  win: { noun: 'mate', verb: 'mates' },
  notation: 'FEN',
  describeEnding: (ending, side) => makeGameOverText(ending as GameOverReason, side),
  read(position) {
    const played = playMoves(position.fen, position.moves);
    if (!played.ok) return played;
    const board = played.value;
    const text = makeFen(board);
    return accept({
      text,
      side: board.side,
      ending: gameOverReason(board),
      open({ tablebase, ...resources } = {}, effort) {
        const databases = tablebase && new DatabaseProbe(tablebase);
        return searchedChess(boardOf(position), { ...resources, databases }, effort);
      },
      readMove: (uci) => parseUci(board, uci),
      writeLine: (line) => line.map(makeUci),
      spell(line) {
        const steps = stepsOf(text, line);
        return { moves: steps.map(({ san }) => san), text: makeLineText(steps) };
      },
      completeProof: (proof, { tablebase }) =>
        tablebase ? withMatingLines(proof, boardOf(position), tablebase) : proof,
    });
  },
};

/** For the studies that use alpha-beta as a tool. The board must have a legal move, and is used up. */
export function alphaBetaRun(
  board: Board,
  options: SearchOptions & { nodes?: number; only?: number[] },
  resources: Partial<ChessResources> = {},
): Run {
  const setting = { game: searchedChess(board, resources), side: board.side };
  const { only, nodes } = options;
  return new Run((effort) => startSearch(alphaBeta, { ...setting, effort, only }, options), {
    nodes,
  });
}
