import { type GameNode, pathTo } from '../../../../engine/textbook/game-tree';
import { type Look, lookAt } from '../../../../engine/textbook/story';
import type { Answers } from '../../../../study/learn/practice/marking';
import { narrationFor, type Trace } from '../../../../study/learn/step-search';

const SHOWN_CHARACTERS = 5;

const tidy = (typed = ''): string =>
  typed
    .trim()
    .replace(/inf\w*|oo/i, '∞')
    .replace('-', '−')
    .slice(0, SHOWN_CHARACTERS);

/** The tree as the student has filled it in. */
export function answerLooks(
  trace: Trace,
  answers: Answers,
  cut: ReadonlySet<number>,
): (node: GameNode) => Look {
  return (node) => {
    const given = lookAt(trace, node, 0);
    if (pathTo(node).some(({ id }) => cut.has(id))) return { ...given, state: 'pruned' };
    const [first, second] = (answers[node.id] ?? []).map(tidy);
    if (!first && !second) return given;
    if (!narrationFor(trace.search.algorithm).hasWindows) return { state: 'open', text: first };
    return { state: 'open', text: '', note: `α ${first || '?'}  β ${second || '?'}` };
  };
}
