import { Settings2 } from 'lucide-react';
import * as v from 'valibot';
import { ALGORITHMS } from '../../../../study/jobs/algorithms';
import { parseWith } from '../../../../study/jobs/job';
import { COUNT_SCHEMAS, goalSchema } from '../../../../study/learn/setup';
import {
  AID_NAMES,
  AIDS,
  isDepthFirst,
  ORDER_NAMES,
  STEP_ALGORITHMS,
  type StepAlgorithm,
  type StepSearch,
} from '../../../../study/learn/trace/step-search';
import { type Order, ORDERS } from '../../../../study/learn/tree/ordering';
import { Flyout } from '../../../ui/Flyout';
import { IconButton } from '../../../ui/IconButton';
import { CountField } from '../../../ui/toolbar/CountField';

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

const FIELDS = {
  depth: {
    name: 'Depth',
    purpose: 'Nodes this deep count by their estimates.',
    placeholder: 'The whole tree',
  },
  slots: {
    name: 'Size of the table',
    purpose: 'When it is full, the oldest entry goes.',
    placeholder: 'No limit',
  },
  threshold: {
    name: 'Threshold',
    purpose: 'Stop once this many leaves would have to be wrong.',
    placeholder: '2',
  },
  goal: {
    name: 'Goal',
    purpose: 'Prove that the first player can get this value.',
    placeholder: 'A win, or the middle leaf',
  },
};

function fieldsOf({ algorithm, aids }: StepSearch): (keyof typeof FIELDS)[] {
  if (isDepthFirst(algorithm)) return aids.includes('table') ? ['depth', 'slots'] : ['depth'];
  return algorithm === 'conspiracy' ? ['threshold'] : algorithm === 'proof' ? ['goal'] : [];
}

export function SearchChooser({ search, second, onChange }: Props) {
  const { algorithm, aids, order } = search;
  const offered = AIDS.filter(
    (aid) => isDepthFirst(algorithm) && (aid !== 'scout' || algorithm === 'alphabeta'),
  );
  const name = second ? 'Second search' : 'Search';
  return (
    <div className="search-chooser">
      <select
        aria-label={name}
        value={algorithm}
        onChange={({ target }) => onChange({ ...search, algorithm: target.value as StepAlgorithm })}
      >
        {STEP_ALGORITHMS.map((id) => (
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
        {fieldsOf(search).map((id) => (
          <CountField
            key={id}
            {...FIELDS[id]}
            value={search[id]}
            parse={(text) =>
              parseWith(
                v.optional(id === 'goal' ? goalSchema : COUNT_SCHEMAS[id]),
                text || undefined,
              )
            }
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
