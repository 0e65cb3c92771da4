import { Download } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { describeGame } from '../../../../study/notation/pgn/game';
import { nodeAt } from '../../../../study/notation/pgn/tree';
import { makeGamePgn, spellGame } from '../../../../study/notation/pgn/write';
import { IconButton } from '../../../ui/IconButton';
import { Panel } from '../../../ui/Panel';
import { saveFile } from '../../../ui/save';
import { preview } from '../state/actions';
import { type OpenGame, useAnalyse } from '../state/store';
import './game.css';
import { MainLine } from './MoveList';

/** The game's players, moves, comments and variations. */
export default function GamePanel({ game }: { game: OpenGame }) {
  const moves = useAnalyse((state) => state.view.moves);
  const ply = useAnalyse((state) => state.view.ply);
  const tree = useMemo(() => spellGame(game), [game]);
  const current = nodeAt(tree, moves.slice(0, ply));
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = scroller.current;
    const top = list?.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
    list?.scrollTo({ top: top - list.clientHeight / 2 });
  }, [current]);

  const { occasion } = describeGame(game.tags);
  const { Result = '*' } = game.tags;
  const save = (): void => saveFile('game.pgn', makeGamePgn(game), 'application/x-chess-pgn');
  return (
    <Panel
      name="Game"
      area="game"
      title="Game"
      actions={<IconButton icon={Download} label="Save as PGN" onClick={save} />}
    >
      {game.title !== '' && (
        <p className="game-title" title={`${game.title}\n${occasion}`}>
          <b>{game.title}</b>
          <span className="muted">{occasion}</span>
        </p>
      )}
      <div
        ref={scroller}
        className="scroller move-list"
        role="group"
        aria-label="Moves"
        tabIndex={0}
        onPointerLeave={() => preview(null)}
      >
        <MainLine tree={tree} current={current} />
        {Result !== '*' && <p className="game-result">{Result.replace(/1\/2/g, '½')}</p>}
      </div>
    </Panel>
  );
}
