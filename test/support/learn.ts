// Typed trees for the stepper's tests.
import fc from 'fast-check';
import { lookAt } from '../../src/engine/textbook/story';
import { parseStage } from '../../src/study/learn/stepper/setup';
import { parseTree } from '../../src/study/notation/tree/typed-tree';
import { unwrap } from '../../src/study/notation/parsed';

export const treeOf = (text) => unwrap(parseTree(text));
export const traceOf = (tree, fields = {}) => unwrap(parseStage({ tree, ...fields })).traces[0];
export const named = ({ tree }, name) => tree.nodes.find((node) => node.name === name);
export const stepsOf = ({ steps }, kind) =>
  steps.flatMap((step, index) => (step.kind === kind ? [{ ...step, index }] : []));
export const lastLook = (trace, node) => lookAt(trace, node, trace.steps.length - 1);

export const check = (property, numRuns = 150) => fc.assert(property, { seed: 6, numRuns });

/** Uneven trees with many ties, each node as `{ value, capture, children }`. */
export function plainTrees(depth = 4, least = 1) {
  const children =
    depth === 0
      ? fc.constant([])
      : fc.array(plainTrees(depth - 1, 0), { minLength: least, maxLength: 3 });
  return fc.record({ value: fc.integer({ min: -4, max: 4 }), capture: fc.boolean(), children });
}

const plainText = ({ value, capture, children }) =>
  `${capture ? '*' : ''}${value}${children.length > 0 ? `(${children.map(plainText).join(' ')})` : ''}`;

export const textOf = ({ children }, first = 'max') =>
  `${first}(${children.map(plainText).join(' ')})`;
