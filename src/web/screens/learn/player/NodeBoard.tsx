import { type GameNode, pathTo } from '../../../../engine/textbook/game-tree';
import { makeLink } from '../../../../study/views/link-fields';
import { Diagram } from '../../../ui/board/Diagram';

/** A chess node's position, which leads to Analyse. */
export function NodeBoard({ node }: { node: GameNode }) {
  if (!node.position) return null;
  const { fen, line } = node.position;
  const link = makeLink('analyse', { fen: pathTo(node)[0].position?.fen, moves: line.join() });
  return (
    <div className="node-board">
      <a href={link} title="Open in Analyse" aria-label={`Open ${node.title} in Analyse`}>
        <Diagram fen={fen} lastMove={line.at(-1)} flipped={false} />
      </a>
    </div>
  );
}
