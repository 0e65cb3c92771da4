// Which positions a run takes: built-in sets, the user's files, and a sample of them.
import { FilePlus, X } from 'lucide-react';
import { useMemo } from 'react';
import {
  TASK_READERS,
  type TaskKind,
  type TaskOfKind,
} from '../../../../study/experiments/task-readers';
import { type Parsed, type Refusal, refuse } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { makeProgressText } from '../../../../study/runs/pool';
import { choiceSchema, DEFAULT_AFTER } from '../../../../study/sets/choose-positions';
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
import { choiceWords } from './command-line';
import { NumberField, Tick, TickField } from './controls';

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

const ALL = 'all';

function whyNoInput(inputs: number, missing?: string): Refusal | null {
  if (missing !== undefined)
    return refuse(
      `For a new run, add ${nameOfFile(missing)} again. A saved run goes on without it.`,
    );
  return inputs === 0 ? refuse('Choose a set of positions, or add a file.') : null;
}

/** The form of a run from the command line lists its inputs in `order`. Any others follow. */
function inOrder(sources: (SetId | File)[], order = ''): (SetId | File)[] {
  const names = order.split('/');
  const place = (own: SetId | File): number => {
    const at = names.indexOf(typeof own === 'string' ? own : own.name);
    return at < 0 ? names.length : at;
  };
  return sources.toSorted((a, b) => place(a) - place(b));
}

export function usePositions<Kind extends TaskKind>(usual: UsualPositions<Kind>) {
  const { kind, set, sample: usualSample = ALL } = usual;
  const {
    sets: listed = set,
    sample = String(usualSample),
    after,
    last,
    seed,
    order,
  } = useFields();
  const { files, missing } = useFiles();
  const { sets, sources, choice, question } = useMemo(() => {
    const names = listOf(listed).filter((name) => name !== 'none');
    const own = SET_IDS.filter((id) => names.includes(id));
    const ordered = inOrder([...own, ...files], order);
    const unknown = names.map(parseSetId).find((id) => !id.ok);
    const given = { after, last: last === '1', sample: sample === ALL ? undefined : sample, seed };
    const read =
      unknown ?? whyNoInput(own.length + files.length, missing) ?? parseWith(choiceSchema, given);
    const ask: Question<Parsed<Chosen<unknown>>> | null = read.ok
      ? (remote) => remote.choose(kind, ordered, read.value)
      : null;
    return { sets: own, sources: ordered, choice: read, question: ask };
  }, [kind, listed, files, missing, sample, after, last, seed, order]);
  const { answer, current } = useLabWorker(question);
  const found = (answer?.ok ? answer.value : answer) as Parsed<Chosen<TaskOfKind<Kind>>> | null;
  const hasGames =
    !('onlyLast' in TASK_READERS[kind]) &&
    (last === '1' || (found?.ok ? found.value.games > 0 : files.length > 0));
  // Without --sample, `match` and `rote` would choose their openings in ways of their own.
  const all = kind === 'start' && found?.ok ? found.value.available : undefined;
  const inputs = sources.map((own) => (typeof own === 'string' ? `set:${own}` : own.name));
  const how = choice.ok
    ? choiceWords({ ...choice.value, sample: choice.value.sample ?? all }, hasGames)
    : [];
  return {
    usual,
    sets,
    /** Null while they are being read. */
    chosen: choice.ok ? (current ? found : null) : choice,
    /** Whether the last reading found games. */
    hasGames,
    /** The same choice, as words of a command. */
    words: [...inputs, ...how],
  };
}

function describeChosen({ tasks, available, remarks }: Chosen<unknown>, kind: TaskKind): string {
  const units = kind === 'score' ? 'games' : 'positions';
  return [`${makeProgressText(tasks.length, available, units)}.`, ...remarks].join(' ');
}

export function PositionFields({ usual, sets, chosen, hasGames }: ReturnType<typeof usePositions>) {
  const tick = (id: SetId, on: boolean): void =>
    setFields({ sets: (on ? [...sets, id] : sets.filter((own) => own !== id)).join() || 'none' });
  const { ids, missing } = useFiles();
  return (
    <fieldset>
      <legend>Positions</legend>
      <div className="set-list">
        {[...new Set([...usual.offered, ...sets])].map((id) => (
          <Tick key={id} name={SETS[id].name} on={sets.includes(id)} set={(on) => tick(id, on)} />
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
        <p className={missing === undefined ? 'problem' : 'muted'} role="alert">
          {chosen.message}
        </p>
      ) : (
        <p className="muted">{chosen ? describeChosen(chosen.value, usual.kind) : 'Reading…'}</p>
      )}
    </fieldset>
  );
}
