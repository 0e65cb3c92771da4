import { Settings2 } from 'lucide-react';
import { memo } from 'react';
import * as v from 'valibot';
import { type Algorithm, ALGORITHM_IDS, ALGORITHMS } from '../../../../engine/search/algorithms';
import { callsOf, leavesRead } from '../../../../engine/search/depth-first/calls';
import { leafBounds, type Order, ORDERS, reordered } from '../../../../engine/textbook/ordering';
import { AIDS } from '../../../../engine/textbook/story';
import { type Stage, storyOptionSchema } from '../../../../study/learn/stepper/setup';
import {
  AID_NAMES,
  narrationFor,
  ORDER_NAMES,
  type StepSearch,
} from '../../../../study/learn/stepper/step-search';
import { parseWith } from '../../../../study/notation/schemas';
import { IconButton } from '../../../ui/buttons';
import { Flyout } from '../../../ui/overlays';
import { Term } from '../../../ui/Term';
import { CountField } from '../../../ui/toolbar/CountField';
import { changeSetup } from './editing';

interface Props {
  search: StepSearch;
  second: boolean;
  onChange: (search: StepSearch) => void;
}

const AID_PURPOSES = {
  quiescence: 'Beyond the horizon, follow the moves marked as captures.',
  deepening: 'Search to depth 1, 2, …, trying the last best move first.',
  table: 'Remember each position searched, and reuse it where it comes up again.',
  scout: 'Ask of later moves only whether they are better.',
};

export function SearchChooser({ search, second, onChange }: Props) {
  const { algorithm, aids, order } = search;
  const { options = {}, aids: offered = [] } = narrationFor(algorithm);
  const fields = Object.entries(options).filter(
    ([, { withAid }]) => !withAid || aids.includes(withAid),
  );
  const name = second ? 'Second search' : 'Search';
  return (
    <div className="search-chooser">
      <select
        aria-label={name}
        value={algorithm}
        onChange={({ target }) => onChange({ ...search, algorithm: target.value as Algorithm })}
      >
        {ALGORITHM_IDS.map((id) => (
          <option key={id} value={id}>
            {ALGORITHMS[id].name}
          </option>
        ))}
      </select>
      <Flyout
        className="settings step-settings"

        name={`${name}: settings`}
        opener={
          <IconButton
            icon={Settings2}
            label={second ? 'Settings of the second search' : 'Settings'}
          />
        }
      >
        <label className="field">
          Move order
          <select
            value={order}
            onChange={({ target }) => onChange({ ...search, order: target.value as Order })}
          >
            {ORDERS.map((id) => (
              <option key={id} value={id}>
                {ORDER_NAMES[id]}
              </option>
            ))}
          </select>
        </label>
        {fields.map(([id, option]) => (
          <CountField
            key={id}
            {...option}
            value={search[id as 'depth']}
            parse={(text) => parseWith(v.optional(storyOptionSchema(option)), text || undefined)}
            onChange={(value) => onChange({ ...search, [id]: value })}
          />
        ))}
        {offered.map((aid) => (
          <label key={aid} className="aid">
            <input
              type="checkbox"
              checked={aids.includes(aid)}
              onChange={({ target }) =>
                onChange({
                  ...search,
                  aids: AIDS.filter((own) => (own === aid ? target.checked : aids.includes(own))),
                })
              }
            />
            <span>
              {AID_NAMES[aid]}
              <small>{AID_PURPOSES[aid]}</small>
            </span>
          </label>
        ))}
      </Flyout>
    </div>
  );
}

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
