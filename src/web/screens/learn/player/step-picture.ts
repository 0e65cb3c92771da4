import { lookAt, stepAt } from '../../../../engine/textbook/story';
import type { Trace } from '../../../../study/learn/step-search';
import { type Layout, layOut } from '../../../charts/node-link/layout';
import type { TreePicture } from '../../../charts/node-link/NodeLinkTree';

const layouts = new WeakMap<Trace, Layout>();

function layoutOf(trace: Trace): Layout {
  const layout = layouts.get(trace) ?? layOut(trace);
  layouts.set(trace, layout);
  return layout;
}

/** A search as it stood at a step. At its end, the move that it chose is marked. */
export function stepPicture(trace: Trace, index: number, layout = layoutOf(trace)): TreePicture {
  const step = stepAt(trace, index);
  const focus =
    step.kind === 'start' ? undefined : step.kind === 'end' ? (trace.best ?? step.node) : step.node;
  return {
    trace,
    layout,
    lookOf: (node) => lookAt(trace, node, index),
    focus,
    step,
    plain: step.kind === 'start',
  };
}
