import { Settings2 } from 'lucide-react';
import { memo } from 'react';
import * as v from 'valibot';
import {
  familyOf,
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
} from '../../../../engine/search/algorithms';
import { leavesRead, traceCalls } from '../../../../engine/search/depth-first/calls';
import { leafBounds, ORDERS } from '../../../../engine/textbook/ordering';
import { type Aid, AIDS } from '../../../../engine/textbook/story';
import { type Stage, storyOptionSchema } from '../../../../study/learn/stepper/setup';
import { narrationFor } from '../../../../engine/search/narrations';
import {
  arranged,
  ORDER_NAMES,
  type StepSearch,
} from '../../../../study/learn/stepper/step-search';
import { parseWith } from '../../../../study/notation/schemas';
import { IconButton } from '../../../ui/buttons';
import { Checkbox, Select } from '../../../ui/controls';
import { Flyout } from '../../../ui/overlays';
import { Term } from '../../../ui/Term';
import { CountField } from '../../../ui/toolbar/CountField';
import { ConventionFields } from '../page/Conventions';
import { changeSetup } from './editing';

interface Props {
  search: StepSearch;
  second: boolean;
  onChange: (search: StepSearch) => void;
}

/** Each one's name and purpose. */
const AID_TEXTS = {
  quiescence: ['Quiescence', 'Beyond the horizon, follow the moves marked as captures.'],
  deepening: ['Iterative deepening', 'Search to depth 1, 2, …, trying the last best move first.'],
  table: [
    'Transposition table',
    'Remember each position searched, and reuse it where it comes up again.',
  ],
  queue: ['Stockman’s queue', 'SSS* in its first form. It reads the same leaves as the passes do.'],
  stealing: [
    'Young Brothers Wait',
    'With several processors, an idle one helps at any node whose first move is done.',
  ],
  scout: ['Scouts', 'Ask of later moves only whether they are better.'],
};

export function SearchChooser({ search, second, onChange }: Props) {
  const { algorithm, aids, order } = search;
  const { options = {}, aids: offered = [] } = narrationFor(algorithm);
  const fields = Object.entries(options).filter(
    ([, { withAid }]) => !withAid || aids.includes(withAid),
  );
  const name = second ? 'Second search' : 'Search';
  const setAid = (aid: Aid, on: boolean): void =>
    onChange({ ...search, aids: AIDS.filter((own) => (own === aid ? on : aids.includes(own))) });
  const label = second ? 'Settings of the second search' : 'Settings';
  return (
    <div className="row search-chooser">
      <Select
        label={name}
        value={algorithm}
        values={ALGORITHM_IDS}
        group={familyOf}
        text={(id) => ALGORITHMS[id].name}
        onChange={(id) => onChange({ ...search, algorithm: id })}
      />
      <Flyout
        className="settings step-settings"
        name={`${name}: settings`}
        opener={<IconButton icon={Settings2} label={label} />}
      >
        <ConventionFields search={search} onChange={(own) => onChange({ ...search, ...own })} />
        <label className="field">
          Move order
          <Select
            value={order}
            values={ORDERS}
            text={(id) => ORDER_NAMES[id]}
            onChange={(id) => onChange({ ...search, order: id })}
          />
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
          <Checkbox
            key={aid}
            className="aid"
            on={aids.includes(aid)}
            onChange={(on) => setAid(aid, on)}
          >
            <span>
              {AID_TEXTS[aid][0]}
              <small>{AID_TEXTS[aid][1]}</small>
            </span>
          </Checkbox>
        ))}
      </Flyout>
    </div>
  );
}

const SHOWN = ['given', 'best', 'worst'] as const;

/** Reorders the tree, and shows what plain alpha-beta reads in each order. */
export const OrderChooser = memo(function OrderChooser({ stage }: { stage: Stage }) {
  const { tree, setup, traces } = stage;
  const { search } = traces[0];
  const { depth, order: current } = search;
  const plain: StepSearch & { cutoffs: boolean } = {
    ...search,
    algorithm: DEFAULT_ALGORITHM,
    aids: [],
    cutoffs: true,
  };
  const { all, minimum, uniform } = leafBounds(arranged(tree, plain), depth);
  const formula = uniform && (
    <>
      {' '}
      = {uniform.width}
      <sup>{Math.ceil(uniform.depth / 2)}</sup> + {uniform.width}
      <sup>{Math.floor(uniform.depth / 2)}</sup> − 1
    </>
  );
  const counts = SHOWN.map((order) =>
    leavesRead(traceCalls(arranged(tree, { ...plain, order }), plain)),
  );

  return (
    <section className="field orders" aria-label="Move order">
      <h3>
        Move order <span className="muted">and leaves that alpha-beta reads, of {all}</span>
      </h3>
      {SHOWN.map((order, i) => (
        <button
          key={order}
          type="button"
          aria-pressed={order === current}
          onClick={() =>
            changeSetup({ searches: setup.searches.map((own) => ({ ...own, order })) })
          }
        >
          <span>{ORDER_NAMES[order]}</span>{' '}
          <span className="bar" aria-hidden>
            <span style={{ width: `${(100 * counts[i]) / all}%` }} />
          </span>
          <b>{counts[i]}</b>
        </button>
      ))}
      <p>
        <Term of="minimalTree">Knuth and Moore’s minimum</Term>: <b>{minimum}</b>
        {formula}
      </p>
    </section>
  );
});
