// How an alpha-beta tree is coloured and labelled.
import { Ending, Note } from '../../../../engine/trace/events';
import { movesTo, type TreeNode } from '../../../../engine/trace/search-tree';
import { parseFen } from '../../../../study/notation/fen';
import { makeSan, makeUci } from '../../../../study/notation/moves';
import { unwrap } from '../../../../study/notation/parsed';
import { endingOf, notesOf, scoreTextOf } from '../../../../study/verdict/node-account';
import type { Look } from '../../../charts/icicle/scene';
import { type MoveColours, NO_COLOUR } from '../../../ui/move-colours';

export type Colouring = 'move' | 'ending';

/** By move, a kind of node is a shade of its root move's colour. By ending, it has its own. */
export const NODE_KINDS = {
  exact: { name: 'exact', colour: '--ending-exact', shade: 0.72 },
  cutOff: { name: 'cut-off', colour: '--ending-cut', shade: 0.44 },
  failLow: { name: 'none good enough', colour: '--ending-low', shade: 0.24 },
  tableHit: { name: 'table hit', colour: '--ending-table', shade: 0.44 },
  nullMove: { name: 'null move', colour: '--ending-null', shade: 0.44 },
  quiescence: { name: 'quiescence', colour: '--ending-quiescence', shade: 0.24 },
  leaf: { name: 'leaf', colour: '--ending-leaf', shade: 0.24 },
} as const;
export const ENDING_SHADE = 0.6;
export const MERGED_SHADE = 0.09;

function kindOf(node: TreeNode): keyof typeof NODE_KINDS {
  const ending = endingOf(node);
  if (ending === Ending.Exact || ending === Ending.Open) return 'exact';
  if (ending === Ending.TableHit) return 'tableHit';
  if (ending === Ending.NullMove) return 'nullMove';
  if (ending === Ending.CutOff) return 'cutOff';
  if (ending === Ending.StandPat || ending === Ending.Quiet) return 'quiescence';
  if (ending !== Ending.FailLow) return 'leaf';
  return notesOf(node) & Note.Quiescence ? 'quiescence' : 'failLow';
}

export type SanOf = (node: TreeNode) => string;

/** Names each node's move. One namer serves every tree of a position. */
export function nodeNamer(fen: string): SanOf {
  const { board } = unwrap(parseFen(fen));
  return (node) => {
    const moves = movesTo(node);
    const last = moves.pop();
    if (last === undefined) return 'Root';
    for (const move of moves) board.play(move);
    const san = makeSan(board, last);
    moves.forEach(() => board.undo());
    return san === '--' ? 'pass' : san;
  };
}

export function lookOf(
  colouring: Colouring,
  colourOf: MoveColours,
  sanOf: SanOf,
  side: number,
): Look {
  const known = new Map<number, string>([[0, NO_COLOUR]]);
  const moveColour = (move: number): string => {
    const colour = known.get(move) ?? colourOf(makeUci(move));
    known.set(move, colour);
    return colour;
  };
  return {
    fill({ kind, node, rootMove }) {
      const colour = colouring === 'move' ? moveColour(rootMove) : NO_COLOUR;
      if (kind !== 'node') return { colour, opacity: MERGED_SHADE };
      if (endingOf(node) === Ending.Open && node.ply > 1)
        return { colour: '--ending-open', opacity: ENDING_SHADE };
      const style = NODE_KINDS[kindOf(node)];
      return colouring === 'move'
        ? { colour, opacity: style.shade }
        : { colour: style.colour, opacity: ENDING_SHADE };
    },
    labels(node) {
      const san = sanOf(node);
      return [`${san}  ${scoreTextOf(node, side)}`, san];
    },
  };
}
