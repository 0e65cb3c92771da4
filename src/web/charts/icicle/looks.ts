// How the cells of a tree are coloured and labelled, for a depth-first search and a best-first one.
import { Ending, Note } from '../../../engine/trace/events';
import { movesTo, type TreeNode } from '../../../engine/trace/search-tree';
import { NODE_STATES, type Outline } from '../../../study/jobs/outline';
import { endingOf, notesOf, scoreTextOf } from '../../../study/verdict/node-account';
import { type Namer, NO_COLOUR } from '../../../study/pictures/move-colours';
import type { SearchedPosition } from '../../../study/views/searched-position';
import type { Look } from './scene';

export type SanOf = (node: TreeNode) => string;

/** Names each node's move. One namer serves every tree of a position. */
export const nodeNamer =
  ({ nameLast }: SearchedPosition): SanOf =>
  (node) =>
    node.parent ? nameLast(movesTo(node)) : 'Root';

/** The colours of root moves as cells hold them. It remembers, for it is asked once a cell. */
function rootMoveColours(named: Namer): (move: number) => string {
  const known = new Map<number, string>([[0, NO_COLOUR]]);
  return (move) => {
    const colour = known.get(move) ?? named(move).colour;
    known.set(move, colour);
    return colour;
  };
}

export type Colouring = 'move' | 'ending';

/** By move, a kind of node is a shade of its root move's colour. By ending, it has its own. */
export const NODE_KINDS = {
  exact: { name: 'exact', colour: '--ending-exact', shade: 0.72 },
  cutOff: { name: 'cut-off', colour: '--ending-cut', shade: 0.44 },
  failLow: { name: 'none good enough', colour: '--ending-low', shade: 0.24 },
  tableHit: { name: 'table hit', colour: '--ending-table', shade: 0.44 },
  nullMove: { name: 'null move', colour: '--ending-null', shade: 0.44 },
  futility: { name: 'futility', colour: '--ending-futility', shade: 0.44 },
  database: { name: 'database', colour: '--ending-database', shade: 0.72 },
  quiescence: { name: 'quiescence', colour: '--ending-quiescence', shade: 0.24 },
  leaf: { name: 'leaf', colour: '--ending-leaf', shade: 0.24 },
} as const;
export const ENDING_SHADE = 0.6;
export const MERGED_SHADE = 0.09;

function kindOf(node: TreeNode): keyof typeof NODE_KINDS {
  const ending = endingOf(node);
  if (ending === Ending.Exact || ending === Ending.Open) return 'exact';
  if (ending === Ending.TableHit) return 'tableHit';
  if (ending === Ending.Database) return 'database';
  if (ending === Ending.NullMove) return 'nullMove';
  if (ending === Ending.Futility) return 'futility';
  if (ending === Ending.CutOff) return 'cutOff';
  if (ending === Ending.StandPat || ending === Ending.Quiet) return 'quiescence';
  if (ending !== Ending.FailLow) return 'leaf';
  return notesOf(node) & Note.Quiescence ? 'quiescence' : 'failLow';
}

export function alphaBetaLook(
  colouring: Colouring,
  named: Namer,
  sanOf: SanOf,
  side: number,
): Look {
  const moveColour = rootMoveColours(named);
  return {
    fill({ kind, node, rootMove }) {
      const colour = colouring === 'move' ? moveColour(rootMove) : NO_COLOUR;
      if (kind !== 'node') return { colour, opacity: MERGED_SHADE };
      if (endingOf(node) === Ending.Open && node.ply > 1)
        return { colour: '--ending-open', opacity: ENDING_SHADE };
      const style = NODE_KINDS[kindOf(node)];
      return colouring === 'move' && style !== NODE_KINDS.database
        ? { colour, opacity: style.shade }
        : { colour: style.colour, opacity: ENDING_SHADE };
    },
    isCut: (node) => endingOf(node) === Ending.CutOff,
    labels(node) {
      const san = sanOf(node);
      return [`${san}  ${scoreTextOf(node, side)}`, san];
    },
  };
}

export const STATE_SHADES = { expanded: 0.45, leaf: 0.2, final: 0.75 };

export function bestFirstLook({ labels, marks }: Outline, named: Namer, sanOf: SanOf): Look {
  const moveColour = rootMoveColours(named);
  return {
    marks,
    fill({ kind, node: { rows, row }, rootMove }) {
      const state = NODE_STATES[rows.ending[row]];
      if (state === 'database' && kind === 'node')
        return { colour: '--ending-database', opacity: ENDING_SHADE };
      const solved = state === 'won' || state === 'lost';
      const colour =
        solved && (kind !== 'node' || rows.move[row] !== rootMove)
          ? `--${state}`
          : moveColour(rootMove);
      if (kind !== 'node') return { colour, opacity: 2 * MERGED_SHADE };
      if (state === 'dropped') return { colour: NO_COLOUR, opacity: MERGED_SHADE };
      if (state !== 'open')
        return { colour, opacity: solved ? STATE_SHADES.expanded : STATE_SHADES.final };
      return { colour, opacity: rows.height[row] > 0 ? STATE_SHADES.expanded : STATE_SHADES.leaf };
    },
    labels: (node) => [`${sanOf(node)}  ${labels[node.row]}`.trim(), sanOf(node)],
  };
}
