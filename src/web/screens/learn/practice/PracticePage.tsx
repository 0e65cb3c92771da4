import { Dices, Settings2 } from 'lucide-react';
import { useState } from 'react';
import {
  conventionFields,
  type Exercise,
  exerciseFields,
  parseExercise,
  TASK_IDS,
  TASKS,
} from '../../../../study/learn/practice/exercise';
import { nextSeed } from '../../../../study/learn/tree/random-tree';
import { IconButton } from '../../../ui/buttons';
import { Select } from '../../../ui/controls';
import { Flyout } from '../../../ui/overlays';
import { ConventionFields } from '../page/Conventions';
import { PageBar } from '../page/PageBar';
import { PrintMenu } from '../page/PrintMenu';
import { setNotice, showPage } from '../page/store';
import { AnswerSheet } from './AnswerSheet';
import { NextLeaf } from './NextLeaf';
import './practice.css';
import { RangeSheet } from './RangeSheet';

const SHEETS: Partial<Record<string, typeof AnswerSheet>> = {
  choices: NextLeaf,
  ranges: RangeSheet,
};

/** Moves, and levels. */
const SIZES = ['3,2', '2,3', '3,3', '2,4'];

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

  const sheet = JSON.stringify(exerciseFields(exercise));
  const [lastSheet, setLastSheet] = useState(sheet);
  if (sheet !== lastSheet) {
    setLastSheet(sheet);
    setSeed(String(shape.seed));
  }

  const Questions = SHEETS[TASKS[shape.ask].answer] ?? AnswerSheet;
  const seeded = { ...shape, ...conventionFields(exercise) };

  return (
    <>
      <PageBar title="Practice">
        <Select
          label="Exercise"
          value={shape.ask}
          values={TASK_IDS}
          text={(task) => TASKS[task].name}
          onChange={(ask) => open({ ...exerciseFields(exercise), ask })}
        />
        {!own && (
          <>
            {shape.ask !== 'boards' && (
              <Select
                label="Size of the tree"
                value={size}
                values={[...new Set([...SIZES, size])]}
                text={(pair) => `${pair.replace(',', ' moves, ')} levels`}
                onChange={(pair) => {
                  const [moves, levels] = pair.split(',');
                  open({ ...seeded, moves, levels });
                }}
              />
            )}
            <label className="row seed">
              Seed
              <input
                inputMode="numeric"
                value={seed}
                onChange={({ target }) => setSeed(target.value)}
                onBlur={() => seed !== String(shape.seed) && open({ ...seeded, seed })}
                onKeyDown={({ key }) => key === 'Enter' && open({ ...seeded, seed })}
              />
            </label>
          </>
        )}
        <Flyout
          className="settings step-settings"
          name="Conventions"
          opener={<IconButton icon={Settings2} label="Conventions" />}
        >
          <ConventionFields
            search={exercise.stage.setup.searches[0]}
            onChange={(change) => {
              const [[name, value]] = Object.entries<string | undefined>(change);
              open({ ...exerciseFields(exercise), [`a.${name}`]: value });
            }}
          />
        </Flyout>
        <IconButton
          labelled
          icon={Dices}
          label="New tree"
          onClick={() => open({ ...seeded, seed: nextSeed(shape.seed) })}
        />
        <PrintMenu
          trace={trace}
          ask={shape.ask}
          subtitle={own ? undefined : `seed ${shape.seed}`}
        />
      </PageBar>
      <Questions key={sheet} exercise={exercise} />
    </>
  );
}
