import { useMemo } from 'react';
import { type Taken, type TakerId, TAKERS } from '../../../../study/experiments/takers';
import { type Parsed, refuse } from '../../../../study/notation/parsed';
import { parseWith } from '../../../../study/notation/schemas';
import { type Choice, choiceSchema } from '../../../../study/sets/choose-positions';
import { parseSetId, SET_IDS, type SetId } from '../../../../study/sets/sets';
import { listOf } from '../../../../study/views/link-fields';
import type { Chosen } from '../../../workers/lab.worker';
import { type Question, useLabWorker } from '../state/use-lab-worker';
import { nameOfFile, useFields, useFiles } from '../state/view';

/** What a page takes when its link does not say. */
export interface UsualPositions {
  offered: SetId[];
  /** One, or a list. */
  set: string;
  /** The set that stays when the user adds a file. */
  kept?: SetId;
  sample?: number;
}

export interface Positions<Task> {
  usual: UsualPositions;
  sets: SetId[];
  /** Null while they are being read. */
  chosen: Parsed<Chosen<Task>> | null;
  /** Whether the last reading found games. */
  hasGames: boolean;
  /** The same choice, as words of a command. */
  words: string[];
}

export const ALL = 'all';

const wordsOf = ({ after, last, sample, seed }: Choice, hasGames: boolean): string[] => [
  ...(last ? ['--last'] : hasGames ? ['--after', String(after)] : []),
  ...(sample ? ['--sample', String(sample), '--seed', String(seed)] : []),
];

export function usePositions<Id extends TakerId>(
  taker: Id,
  usual: UsualPositions,
): Positions<Taken<Id>> {
  const {
    sets: listed = usual.set,
    sample = String(usual.sample ?? ALL),
    after,
    last,
    seed,
  } = useFields();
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
      ? (remote) => remote.choose(taker, own, files, read.value)
      : null;
    return { sets: own, choice: read, question: ask };
  }, [taker, listed, files, missing, sample, after, last, seed]);
  const { answer, current } = useLabWorker(question);
  const found = (answer?.ok ? answer.value : answer) as Positions<Taken<Id>>['chosen'];
  const hasGames =
    !('onlyLast' in TAKERS[taker]) &&
    (last === '1' || (found?.ok ? found.value.games > 0 : files.length > 0));
  // Without --sample, `match` and `rote` would choose their openings in ways of their own.
  const all = taker === 'start' && found?.ok ? found.value.available : undefined;
  const inputs = [...sets.map((id) => `set:${id}`), ...files.map(({ name }) => name)];
  return {
    usual,
    sets,
    chosen: choice.ok ? (current ? found : null) : choice,
    hasGames,
    words: [
      ...inputs,
      ...(choice.ok
        ? wordsOf({ ...choice.value, sample: choice.value.sample ?? all }, hasGames)
        : []),
    ],
  };
}
