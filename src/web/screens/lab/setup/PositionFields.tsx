// Which positions a run takes: built-in sets, the user's files, and a sample of them.
import { FilePlus, X } from 'lucide-react';
import { useMemo } from 'react';
import {
  TASK_READERS,
  type TaskKind,
  type TaskOfKind,
} from '../../../../study/experiments/task-readers';
import { makeCountText } from '../../../../study/notation/numbers';
import { type Parsed, refuse } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { type Choice, choiceSchema, DEFAULT_AFTER } from '../../../../study/sets/choose-positions';
import { parseSetId, SET_IDS, type SetId, SETS } from '../../../../study/sets/sets';
import { listOf } from '../../../../study/views/link-fields';
import { FileButton, IconButton } from '../../../ui/buttons';
import type { Chosen } from '../../../workers/lab.worker';
import { type Question, useLabWorker } from '../state/use-lab-worker';
import {
  listFiles,
  nameOfFile,
  setFields,
  takePositions,
  useFields,
  useFiles,
} from '../state/view';
import { NumberField, TickField } from './controls';

/** What a page takes when its link does not say. */
export interface UsualPositions<Kind extends TaskKind = TaskKind> {
  kind: Kind;
  offered: SetId[];
  /** One, or a list. */
  set: string;
  /** The set that stays when the user adds a file. */
  kept?: SetId;
  sample?: number;
}

interface Positions<Task> {
  usual: UsualPositions;
  sets: SetId[];
  /** Null while they are being read. */
  chosen: Parsed<Chosen<Task>> | null;
  /** Whether the last reading found games. */
  hasGames: boolean;
  /** The same choice, as words of a command. */
  words: string[];
}

const ALL = 'all';

const choiceWords = ({ after, last, sample, seed }: Choice, hasGames: boolean): string[] => [
  ...(last ? ['--last'] : hasGames ? ['--after', String(after)] : []),
  ...(sample ? ['--sample', String(sample), '--seed', String(seed)] : []),
];

export function usePositions<Kind extends TaskKind>(
  usual: UsualPositions<Kind>,
): Positions<TaskOfKind<Kind>> {
  const { kind, set, sample: usualSample = ALL } = usual;
  const { sets: listed = set, sample = String(usualSample), after, last, seed } = useFields();
  const { files, missing } = useFiles();
  const { sets, choice, question } = useMemo(() => {
    const names = listOf(listed).filter((name) => name !== 'none');
    const own = SET_IDS.filter((id) => names.includes(id));
    const unknown = names.map(parseSetId).find((id) => !id.ok);
    const nothing =
      own.length + files.length === 0 ? refuse('Choose a set of positions, or add a file.') : null;
    const gone =
      missing === undefined
        ? null
        : refuse(`Add ${nameOfFile(missing)} again, since the page cannot keep your files.`);
    const read =
      unknown ??
      gone ??
      nothing ??
      parseWith(choiceSchema, {
        after,
        last: last === '1',
        sample: sample === ALL ? undefined : sample,
        seed,
      });
    const ask: Question<Parsed<Chosen<unknown>>> | null = read.ok
      ? (remote) => remote.choose(kind, own, files, read.value)
      : null;
    return { sets: own, choice: read, question: ask };
  }, [kind, listed, files, missing, sample, after, last, seed]);
  const { answer, current } = useLabWorker(question);
  const found = (answer?.ok ? answer.value : answer) as Positions<TaskOfKind<Kind>>['chosen'];
  const hasGames =
    !('onlyLast' in TASK_READERS[kind]) &&
    (last === '1' || (found?.ok ? found.value.games > 0 : files.length > 0));
  // Without --sample, `match` and `rote` would choose their openings in ways of their own.
  const all = kind === 'start' && found?.ok ? found.value.available : undefined;
  const inputs = [...sets.map((id) => `set:${id}`), ...files.map(({ name }) => name)];
  return {
    usual,
    sets,
    chosen: choice.ok ? (current ? found : null) : choice,
    hasGames,
    words: [
      ...inputs,
      ...(choice.ok
        ? choiceWords({ ...choice.value, sample: choice.value.sample ?? all }, hasGames)
        : []),
    ],
  };
}

export function PositionFields({ positions }: { positions: Positions<unknown> }) {
  const { usual, sets, chosen, hasGames } = positions;
  const tick = (id: SetId, on: boolean): void =>
    setFields({ sets: (on ? [...sets, id] : sets.filter((own) => own !== id)).join() || 'none' });
  const { ids } = useFiles();
  return (
    <fieldset>
      <legend>Positions</legend>
      <div className="set-list">
        {[...new Set([...usual.offered, ...sets])].map((id) => (
          <label key={id} className="tick">
            <input
              type="checkbox"
              checked={sets.includes(id)}
              onChange={({ target }) => tick(id, target.checked)}
            />
            {SETS[id].name}
          </label>
        ))}
      </div>
      {ids.map((id, i) => (
        <div key={id} className="row own-file">
          <span>{nameOfFile(id)}</span>
          <IconButton
            icon={X}
            label={`Leave out ${nameOfFile(id)}`}
            onClick={() => listFiles(ids.toSpliced(i, 1))}
          />
        </div>
      ))}
      <FileButton
        icon={FilePlus}
        label="Your own PGN, EPD or CSV"
        onFiles={(added) => takePositions(added, usual.kept)}
      />
      <div className="field-row">
        {hasGames && (
          <NumberField
            field="after"
            name="After move"
            usual={DEFAULT_AFTER}
            empty="0"
            purpose="Games give every position after this move."
          />
        )}
        <NumberField
          field="sample"
          name="Sample"
          usual={usual.sample}
          empty={ALL}
          purpose="How many positions to draw at random."
        />
        <NumberField
          field="seed"
          name="Seed"
          usual={1}
          empty="0"
          purpose="The same seed gives the same sample."
        />
      </div>
      {hasGames && <TickField field="last" name="Only each game’s last position" />}
      {chosen?.ok === false ? (
        <p className="problem" role="alert">
          {chosen.message}
        </p>
      ) : (
        <p className="muted">
          {chosen
            ? [
                `${makeCountText(chosen.value.tasks.length)} of ${makeCountText(chosen.value.available)} positions.`,
                ...chosen.value.remarks,
              ].join(' ')
            : 'Reading…'}
        </p>
      )}
    </fieldset>
  );
}
