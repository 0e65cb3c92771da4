import { Dices } from 'lucide-react';
import { useState } from 'react';
import { type Algorithm, ALGORITHMS } from '../../../../engine/search/algorithms';
import { MAX_SEED, randomTreeText } from '../../../../study/learn/tree/random-tree';
import { countSchema, parseWith } from '../../../../study/notation/schemas';
import { IconButton } from '../../../ui/buttons';
import { Flyout } from '../../../ui/overlays';
import { CountField } from '../../../ui/toolbar/CountField';
import { changeSetup } from './actions';

const FIELDS = [
  { id: 'width', name: 'Moves', purpose: 'At each node.', least: 1, most: 40 },
  { id: 'depth', name: 'Levels', purpose: 'Below the root.', least: 1, most: 12 },
  {
    id: 'seed',
    name: 'Seed',
    purpose: 'The same seed gives the same tree.',
    least: 0,
    most: MAX_SEED,
  },
] as const;

/** The tree gets what the search needs: intervals, estimates, or wins and losses. */
export function RandomTree({ algorithm }: { algorithm: Algorithm }) {
  const [shape, setShape] = useState({ width: 3, depth: 2, seed: 1 });
  const [made, setMade] = useState(0);
  const [problem, setProblem] = useState('');
  const make = (wanted: typeof shape): void => {
    const text = randomTreeText({ ...wanted, needs: ALGORITHMS[algorithm].needs });
    setShape(wanted);
    setMade(made + 1);
    setProblem(text.ok ? '' : text.message);
    if (text.ok) changeSetup({ source: text.value });
  };

  return (
    <Flyout
      className="settings step-settings"
      align="start"

      name="Random tree"
      opener={<IconButton labelled icon={Dices} label="Random" className="keeps-label" />}
    >
      {FIELDS.map(({ id, name, purpose, least, most }) => (
        <CountField
          key={`${id}${made}`}
          name={name}
          purpose={purpose}
          value={shape[id]}
          placeholder=""
          parse={(text) => parseWith(countSchema(name, least, most), text)}
          onChange={(value) => setShape({ ...shape, [id]: value })}
        />
      ))}
      <div className="row">
        <button type="button" className="button primary" onClick={() => make(shape)}>
          Make the tree
        </button>
        <button
          type="button"
          className="button"
          onClick={() => make({ ...shape, seed: (shape.seed + 1) % (MAX_SEED + 1) })}
        >
          Next seed
        </button>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </Flyout>
  );
}
