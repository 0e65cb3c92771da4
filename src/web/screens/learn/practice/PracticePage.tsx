import { Dices } from 'lucide-react';
import { useState } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import {
  type Exercise,
  exerciseFields,
  parseExercise,
  TASK_IDS,
  TASKS,
} from '../../../../study/learn/practice/exercise';
import { MAX_SEED } from '../../../../study/learn/tree/random-tree';
import { IconButton } from '../../../ui/buttons';
import { PageBar } from '../page/PageBar';
import { PrintMenu } from '../page/PrintMenu';
import { setNotice, showPage } from '../page/store';
import { AnswerSheet } from './AnswerSheet';
import { NextLeaf } from './NextLeaf';
import './practice.css';

const SIZES = [
  [3, 2],
  [2, 3],
  [3, 3],
  [2, 4],
];

function open(given: Record<string, string | number | undefined>): void {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== '');
  const exercise = parseExercise(
    Object.fromEntries(entries.map(([name, value]) => [name, String(value)])),
  );
  if (exercise.ok) showPage({ kind: 'practice', exercise: exercise.value });
  else setNotice({ kind: 'error', text: exercise.message });
}

export function PracticePage({ exercise }: { exercise: Exercise }) {
  const { shape, own, trace } = exercise;
  const [seed, setSeed] = useState(String(shape.seed));
  const size = `${shape.moves},${shape.levels}`;
  const sizes = new Set([...SIZES.map((pair) => pair.join()), size]);
  const sheet = JSON.stringify(exerciseFields(exercise));
  const [lastSheet, setLastSheet] = useState(sheet);
  if (sheet !== lastSheet) {
    setLastSheet(sheet);
    setSeed(String(shape.seed));
  }

  return (
    <>
      <PageBar title="Practice">
        <select
          aria-label="Exercise"
          value={shape.ask}
          onChange={({ target }) => open({ ...exerciseFields(exercise), ask: target.value })}
        >
          {TASK_IDS.map((task) => (
            <option key={task} value={task}>
              {TASKS[task].name}
            </option>
          ))}
        </select>
        {!own && (
          <>
            <select
              aria-label="Size of the tree"
              value={size}
              onChange={({ target }) => {
                const [moves, levels] = target.value.split(',');
                open({ ...shape, moves, levels });
              }}
            >
              {[...sizes].map((pair) => (
                <option key={pair} value={pair}>
                  {pair.replace(',', ' moves, ')} levels
                </option>
              ))}
            </select>
            <label className="row seed">
              Seed
              <input
                inputMode="numeric"
                value={seed}
                onChange={({ target }) => setSeed(target.value)}
                onBlur={() => seed !== String(shape.seed) && open({ ...shape, seed })}
                onKeyDown={({ key }) => key === 'Enter' && open({ ...shape, seed })}
              />
            </label>
          </>
        )}
        <IconButton
          labelled
          icon={Dices}
          label="New tree"
          onClick={() => open({ ...shape, seed: (shape.seed + 1) % (MAX_SEED + 1) })}
        />
        <PrintMenu
          trace={trace}
          ask={shape.ask}
          subtitle={own ? undefined : `seed ${shape.seed}`}
        />
      </PageBar>
      {hasDepths(trace.search.algorithm) ? (
        <AnswerSheet key={sheet} exercise={exercise} />
      ) : (
        <NextLeaf key={sheet} exercise={exercise} />
      )}
    </>
  );
}
