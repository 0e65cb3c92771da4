import type { Answers } from '../../../../study/learn/practice/marking';
import { type Look, lookAt, type Trace } from '../../../../study/learn/trace/trace';
import { type GameNode, pathTo } from '../../../../study/learn/tree/game-tree';
import { type Layout, layOut } from '../../../charts/node-link/layout';

const SHOWN_CHARACTERS = 5;

/** Every node has room for any answer, so the sizes do not tell which ones the search reaches. */
export function blankLayout(trace: Trace): Layout {
  const looks = trace.history.flat().map(({ look }) => look);
  const longest = (texts: string[]): string =>
    texts.reduce((a, b) => (b.length > a.length ? b : a), '');
  const sample: Look = {
    state: 'open',
    text: longest(['0000', ...looks.map(({ text }) => text)]),
    note: longest(looks.map(({ note = '' }) => note)),
    vector: looks.find(({ vector }) => vector)?.vector,
  };
  return layOut(trace, sample);
}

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
    if (trace.search.algorithm === 'minimax') return { state: 'open', text: first };
    return { state: 'open', text: '', note: `α ${first || '?'}  β ${second || '?'}` };
  };
}
