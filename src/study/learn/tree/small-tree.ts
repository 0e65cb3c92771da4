// The first plies of a small game, as a tree for the stepper.
import { Effort, withinLimit } from '../../../engine/game/effort';
import { NO_MOVE } from '../../../engine/game/game';
import { NO_SCORE } from '../../../engine/game/score';
import { finish, TextbookSearch } from '../../../engine/search/depth-first/textbook';
import {
  finishTree,
  type GameTree,
  MAX_PLIES,
  type NodeSpec,
  WIN,
} from '../../../engine/textbook/game-tree';
import { counted, pliesText } from '../../../engine/textbook/story';
import type { Position, SmallBoard } from '../../games/game';
import { boardGame, type GameId } from '../../games/games';
import { makeCountText } from '../../notation/numbers';
import { accept, type Parsed, quote, refuse } from '../../notation/parsed';

export const MERGES = ['symmetric', 'transposed'] as const;

export interface GameSource {
  game: GameId;
  size?: string;
  position: string;
  plies: number;
  /** How many of them are drawn. By default as many as fit. */
  drawn?: number;
  /** One of the game's. By default its first. */
  evaluation?: string;
  merge: (typeof MERGES)[number][];
}

/** Nobody steps through more. Below the last ply that fits, the tree is folded. */
const MOST_DRAWN = 600;
/** The tree is made on the page's own thread, so the searches of its folded parts must stay short. */
const MOST_FOLDED_NODES = 400_000;
const MOST_COUNTED = { positions: 2000, nodes: 50_000 };
const TITLE_PLIES = 4;

const collator = new Intl.Collator('en', { numeric: true });
/** As they stand on the board. */
const inOrder = (moves: readonly string[]): string[] => moves.toSorted(collator.compare);

interface Grown extends NodeSpec {
  at: SmallBoard;
  side: number;
}

class Unfolding {
  private readonly keys = new Map<string, number>();
  private readonly values = new Map<string, { value: number; isSolved: boolean }>();
  private readonly effort = new Effort(MOST_FOLDED_NODES);

  constructor(
    private readonly root: Position,
    private readonly source: GameSource,
    private readonly evaluation: string,
  ) {}

  node({ board, side }: Position, line: string[]): Grown {
    const at = board as SmallBoard;
    const game = at.openPlain(this.evaluation);
    const exact = game.terminalScore(0);
    const { moves } = this.root.spell(line);
    const node: Grown = {
      name: moves.at(-1) ?? 'Root',
      title: moves.slice(-TITLE_PLIES).join('–') || 'the root',
      value: Math.imul(1 - 2 * side, exact === NO_SCORE ? game.evaluate() : exact),
      terminal: exact !== NO_SCORE,
      capture: false,
      key: this.numberFor(
        this.source.merge.includes('symmetric') ? at.shape() : [side, ...at.grid.rows].join(),
      ),
      board: { grid: at.grid, line, unfold: () => this.movesFrom(node) },
      children: [],
      ...{ at, side },
    };
    return node;
  }

  private numberFor(position: string): number {
    const key = this.keys.get(position) ?? this.keys.size;
    this.keys.set(position, key);
    return key;
  }

  /** Of moves that are alike by symmetry, only the first has its own key. */
  private movesFrom({ at, board }: Grown): Grown[] {
    return inOrder(at.moves)
      .map((move) => this.node(at.after(move), [...(board?.line ?? []), move]))
      .filter(({ key }, i, all) => all.findIndex((other) => other.key === key) === i);
  }

  /** Grows the tree a ply at a time, for as long as it fits. */
  grow(root: Grown): void {
    const { plies, drawn = plies, merge } = this.source;
    let [open, count] = [[root], 1];
    for (let left = plies; left > 0 && open.length > 0; left--) {
      const below = open.map((node) => this.movesFrom(node));
      count += below.flat().length;
      if (count > MOST_DRAWN || plies - left === drawn) {
        for (const node of open)
          this.fold(node, left, { plies: plies === MAX_PLIES ? Infinity : left });
        return;
      }
      open.forEach((node, i) => (node.children = below[i]));
      open = below.flat().filter((node, _, all) => {
        const first = merge.includes('transposed') ? all.find(({ key }) => key === node.key) : node;
        if (first && first !== node && !node.terminal)
          this.fold(node, left - 1, { twin: first.title });
        return first === node && !node.terminal;
      });
    }
  }

  /** Gives a leaf the value that its subtree would have had. */
  private fold(node: Grown, plies: number, folded: NodeSpec['folded']): void {
    const name = `${plies} ${node.at.shape()}`;
    const { value, isSolved } = this.values.get(name) ?? this.search(node, plies);
    this.values.set(name, { value, isSolved });
    Object.assign(node, { folded, isSolved, value: Math.imul(1 - 2 * node.side, value) });
  }

  private search({ at }: Grown, plies: number) {
    const aids = { cutoffs: true, effort: this.effort };
    const search = new TextbookSearch(at.openPlain(this.evaluation), aids);
    const value = finish(search.descend(plies, -WIN, WIN, 0, NO_MOVE, 0));
    return { value, isSolved: search.guesses === 0 || Math.abs(value) === WIN };
  }
}

export const evaluationIn = ({ game, evaluation }: GameSource): string =>
  evaluation ?? Object.keys(boardGame(game).evaluations ?? {})[0];

const readSource = ({ game, position, size }: GameSource): Parsed<Position> =>
  boardGame(game).read({ fen: position, size, moves: [] });

export function unfoldGame(source: GameSource): Parsed<GameTree> {
  const { name, players, evaluations = {} } = boardGame(source.game);
  const evaluation = evaluationIn(source);
  if (!Object.hasOwn(evaluations, evaluation))
    return refuse(
      `${name} has no evaluation ${quote(evaluation)}. Choose from ${Object.keys(evaluations).join(', ')}.`,
    );
  const read = readSource(source);
  if (!read.ok) return read;
  if (read.value.ending) return refuse('The game is over in this position, so it has no tree.');
  const unfolding = new Unfolding(read.value, source, evaluation);
  const root = unfolding.node(read.value, []);
  if (withinLimit(() => unfolding.grow(root)) === null)
    return refuse('This tree is too large even to fold. Take fewer plies, or open it in Analyse.');
  const kind = { chess: null, unit: 1, players, evaluation: evaluations[evaluation].name };
  return accept(finishTree(root, 1 - 2 * root.side, kind));
}

/** The size of the tree with nothing folded or merged, if that is quick to count. */
function wholeSize(source: GameSource): string {
  const read = readSource(source);
  const board = read.ok ? read.value.board : undefined;
  const nodes =
    board && withinLimit(() => board.census(source.plies, MOST_COUNTED.positions).nodes);
  if (!nodes || nodes > Number.MAX_SAFE_INTEGER) return '';
  const effort = new Effort(MOST_COUNTED.nodes);
  const game = board.openPlain(evaluationIn(source), inOrder);
  const value = withinLimit(() =>
    new TextbookSearch(game, { cutoffs: true, effort }).search(source.plies),
  );
  const visits =
    value === null
      ? ''
      : `, of which alpha-beta visits ${makeCountText(effort.nodes + 1)} in the given order`;
  return ` Whole, it has ${makeCountText(nodes)} nodes${visits}.`;
}

/** What the tree leaves out, in a sentence or two. */
export function describeGameTree(source: GameSource, tree: GameTree): string {
  const { plies, merge } = source;
  const merged = merge.length > 0 ? `, with ${merge.join(' and ')} positions merged` : '';
  const left = plies - tree.height;
  const why = tree.height === source.drawn ? 'Folded' : 'Too large to step, so it is folded';
  const rest =
    plies === MAX_PLIES ? 'the rest of the game' : counted(left, 'more ply', 'more plies');
  if (!tree.nodes.some(({ folded }) => folded && 'plies' in folded))
    return `${left > 0 ? 'To the end of the game' : pliesText(plies)}${merged}: ${counted(tree.nodes.length, 'node')}.`;
  return `${why} below ply ${tree.height}${merged}: a leaf marked … has the value of ${rest}.${wholeSize(source)}`;
}
