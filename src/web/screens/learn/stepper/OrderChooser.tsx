import { memo } from 'react';
import { callsOf, leavesRead } from '../../../../engine/search/depth-first/calls';
import { leafBounds, reordered } from '../../../../engine/textbook/ordering';
import type { Stage } from '../../../../study/learn/setup';
import { ORDER_NAMES } from '../../../../study/learn/step-search';
import { Term } from '../../../ui/Term';
import { changeSetup } from './actions';

const SHOWN = ['given', 'best', 'worst'] as const;

/** Reorders the tree, and shows what plain alpha-beta reads in each order. */
export const OrderChooser = memo(function OrderChooser({
  stage: { tree, setup, traces },
}: {
  stage: Stage;
}) {
  const { depth, order: current } = traces[0].search;
  const { all, minimum, uniform } = leafBounds(tree, depth);
  const formula = uniform && (
    <>
      {' '}
      = {uniform.width}
      <sup>{Math.ceil(uniform.depth / 2)}</sup> + {uniform.width}
      <sup>{Math.floor(uniform.depth / 2)}</sup> − 1
    </>
  );
  const bar = (count: number) => (
    <>
      <span className="bar" aria-hidden>
        <span style={{ width: `${(100 * count) / all}%` }} />
      </span>
      <b>{count}</b>
    </>
  );

  return (
    <section className="orders" aria-label="Move order">
      <h3>
        Move order <span className="muted">and leaves that alpha-beta reads, of {all}</span>
      </h3>
      {SHOWN.map((order) => (
        <button
          key={order}
          type="button"
          aria-pressed={order === current}
          onClick={() =>
            changeSetup({ searches: setup.searches.map((search) => ({ ...search, order })) })
          }
        >
          <span>{ORDER_NAMES[order]}</span>{' '}
          {bar(
            leavesRead(callsOf(reordered(tree, order, depth), { cutoffs: true, aids: [], depth })),
          )}
        </button>
      ))}
      <p>
        <Term of="minimalTree">Knuth and Moore’s minimum</Term>: <b>{minimum}</b>
        {formula}
      </p>
    </section>
  );
});
