import { BLACK, WHITE } from '../../../engine/chess/piece';
import { boardOf } from '../../jobs/job-search';
import type { GamePosition } from '../../jobs/link-fields';
import { type GameOverReason, gameOverReason } from '../../notation/game-end';
import { parseUci } from '../../notation/moves';
import { unwrap } from '../../notation/parsed';
import type { Answer, UciClient } from '../../uci/client';
import type { Go } from '../../uci/commands';
import type { KeptEngine } from '../../uci/kept-engine';
import { EngineFault } from '../../uci/transport';
import { adjudicate, type GameResult } from './adjudication';

export interface Player {
  engine: KeptEngine;
  /** What it may spend on each move. */
  limits: Pick<Go, 'depth' | 'nodes' | 'movetime'>;
}

export interface PlayedMove extends Answer {
  side: number;
}

export interface PlayedGame {
  opening: GamePosition;
  /** After the opening. */
  moves: PlayedMove[];
  result: GameResult;
  ending: GameOverReason | 'adjudication' | EngineFault['kind'];
  /** What the loser did, if the game was forfeited. */
  fault?: string;
}

const lossOf = (side: number): GameResult => (side === WHITE ? '0-1' : '1-0');

/** `players` are White and Black. Both start with nothing learnt. */
export async function playGame(
  players: readonly Player[],
  opening: GamePosition,
  adjudicated: boolean,
): Promise<PlayedGame> {
  const board = boardOf(opening);
  const moves: PlayedMove[] = [];
  const game = { opening, moves };
  let side: number = WHITE;
  try {
    const clients: UciClient[] = [];
    for (side of [WHITE, BLACK]) clients.push(await players[side].engine.fresh());
    for (;;) {
      side = board.side;
      const ending = gameOverReason(board);
      if (ending)
        return { ...game, result: ending === 'checkmate' ? lossOf(side) : '1/2-1/2', ending };
      const agreed = adjudicated && adjudicate(moves.map(({ score }) => score));
      if (agreed) return { ...game, result: agreed, ending: 'adjudication' };

      const line = [...opening.moves, ...moves.map(({ move }) => move)];
      const answer = await clients[side].search({ ...opening, moves: line }, players[side].limits);
      board.play(unwrap(parseUci(board, answer.move)));
      moves.push({ ...answer, side });
    }
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    return { ...game, result: lossOf(side), ending: error.kind, fault: error.message };
  }
}
