import { Redo2, Undo2 } from 'lucide-react';
import { memo, useEffect } from 'react';
import { CHESS_DEFAULTS, FIRST_TREE, type Stage } from '../../../../study/learn/setup';
import { EXAMPLES } from '../../../../study/views/examples';
import { positionOf } from '../../../../study/views/searched-position';
import { useWhereabouts } from '../../../storage/whereabouts';
import { IconButton } from '../../../ui/buttons';
import { changeSetup, travel, useEditing } from './actions';
import { ChessFields } from './ChessFields';
import { RandomTree } from './RandomTree';
import { TreeText } from './TreeText';

/** Small enough to be seen whole on a projector. */
const FIRST_SHAPE = { ...CHESS_DEFAULTS, plies: 2, width: 4 };

function showTyped(): void {
  changeSetup({ source: useEditing.getState().sources.typed ?? FIRST_TREE });
}

/** The position travels from the other screens. */
function showChess(): void {
  const { game } = useWhereabouts.getState();
  const travelled = game && positionOf(game);
  const fen = travelled && !travelled.gameOver ? travelled.fen : EXAMPLES[0].fen;
  changeSetup({ source: useEditing.getState().sources.chess ?? { ...FIRST_SHAPE, fen } });
}

function undoOnKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (
    !(event.ctrlKey || event.metaKey) ||
    !['z', 'y'].includes(key) ||
    event.target instanceof HTMLInputElement
  )
    return;
  event.preventDefault();
  travel(key === 'z' && !event.shiftKey ? 'past' : 'future');
}

/** Where the tree comes from. */
export const SourcePanel = memo(function SourcePanel({ stage }: { stage: Stage }) {
  const { source, searches } = stage.setup;
  const typed = typeof source === 'string';
  const { past, future, draft } = useEditing();
  useEffect(() => {
    addEventListener('keydown', undoOnKey);
    return () => removeEventListener('keydown', undoOnKey);
  }, []);

  return (
    <section className="source" aria-label="Source of the tree">
      <div className="row">
        <div className="segments">
          <button type="button" aria-pressed={typed} onClick={typed ? undefined : showTyped}>
            Typed
          </button>
          <button type="button" aria-pressed={!typed} onClick={typed ? showChess : undefined}>
            Chess
          </button>
        </div>
        {typed && <RandomTree algorithm={searches[0].algorithm} />}
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={past.length === 0 && !draft}
          onClick={() => travel('past')}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={future.length === 0}
          onClick={() => travel('future')}
        />
      </div>
      {typed ? <TreeText text={source} /> : <ChessFields source={source} />}
    </section>
  );
});
