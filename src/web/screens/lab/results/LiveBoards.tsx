import { makeFen } from '../../../../study/notation/fen';
import { boardOf } from '../../../../study/notation/line';
import { makeScoreText } from '../../../../study/notation/score';
import { Diagram } from '../../../ui/board/Diagram';
import { useLiveGames } from '../state/live-games';
import { useRunner } from '../state/runner';

export function LiveBoards({ runKey }: { runKey: string }) {
  const running = useRunner((state) => state.running?.key === runKey);
  const games = useLiveGames();
  if (!running) return null;
  return (
    <ul className="live-boards" aria-label="Games being played">
      {games.map((game, lane) => {
        if (!game) return null;
        const board = boardOf(game);
        return (
          <li key={lane}>
            <Diagram fen={makeFen(board)} lastMove={game.moves.at(-1)} flipped={false} />
            <small>
              Move {board.fullmoves}
              {game.score && `, ${makeScoreText(game.score)}`}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
