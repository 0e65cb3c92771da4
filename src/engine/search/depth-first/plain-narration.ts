import type { Effort } from '../../game/effort';
import { type GameNode, isLeaf, valueText } from '../../textbook/game-tree';
import { atWorst, StoryWriter } from '../../textbook/story';
import { TextbookGame, textbookRoot } from '../../textbook/textbook-game';
import { type Definition, type Narration, startSearch } from '../core/definition';
import { Run } from '../core/run';

/** For a search with depths and no narration of its own: what each depth made of the root's moves. */
export const depthByDepth = (definition: Definition): Narration => ({
  pseudocode: () => [['depth', 'for depth = 1, 2, …: score each move']],
  tell(tree) {
    const { root } = tree;
    const text = (value: number): string => valueText(tree, Math.imul(root.sign, value));
    const writer = new StoryWriter(tree, (node) =>
      isLeaf(node) && node.value !== undefined ? valueText(tree, node.value) : '',
    );
    const game = new TextbookGame(textbookRoot(tree));
    const start = (effort: Effort) =>
      startSearch(definition, { game, effort, side: 0 }, { depth: tree.height });
    const run = new Run(start);
    const step = { node: root, lines: ['depth'], work: 0 };
    let best: GameNode | null = null;
    writer.say({
      ...step,
      kind: 'start',
      text: `${definition.name} goes one ply deeper each time`,
    });
    run.advance({}, () => {
      const { depth, moves } = run.search.iteration ?? { depth: 0, moves: [] };
      for (const { move, score, exact } of moves) {
        const bound = exact ? '' : `${atWorst(-root.sign)} `;
        writer.show(root.children[move - 1], { state: 'done', text: bound + text(score) });
      }
      best = root.children[moves[0].move - 1];
      writer.show(root, { state: 'done', text: text(moves[0].score) });
      const finding = `At depth ${depth} the best move is ${best.title}, worth ${text(moves[0].score)}`;
      writer.say({ ...step, kind: run.ending ? 'end' : 'depth', text: finding });
    });
    return { steps: writer.steps, history: writer.history, best };
  },
});
