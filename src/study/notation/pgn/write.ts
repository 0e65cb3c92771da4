import { makePgn, type Node, transform } from 'chessops/pgn';
import { START_FEN } from '../fen';
import { type Step, stepsOf } from '../line';
import type { Game, GameMove, Tags } from './game';

class Place {
  constructor(public fen: string) {}

  clone(): Place {
    return new Place(this.fen);
  }
}

/** The game's tree with each move's text and position. */
export function spellGame({ start, tree }: Game): Node<GameMove & Step> {
  return transform(tree, new Place(start), (place, move) => {
    const [step] = stepsOf(place.fen, [move.uci]);
    place.fen = step.fen;
    return { ...move, ...step };
  });
}

export function makeGamePgn(game: Game): string {
  const setUp: Tags =
    game.start === START_FEN && !game.tags.FEN ? {} : { SetUp: '1', FEN: game.start };
  const tags = Object.entries({ ...game.tags, ...setUp });
  const headers = new Map(tags.map(([name, value = '']) => [name, value.replace(/\p{Cc}/gu, ' ')]));
  return makePgn({ headers, moves: spellGame(game) });
}
