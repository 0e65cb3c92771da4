// Lab's form for a run that came without one, as the fields of a link.
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { optionTexts, plainSettings } from '../jobs/job';
import type { Fields } from '../notation/query';
import type { LabRun } from '../runs/lab-run';
import { SET_IDS, SETS } from '../sets/sets';
import { digestOf } from '../stats/hash';
import { columnFields } from '../views/comparison';
import { experimentNamed } from './experiments';
import type { StudySettings } from './fortress/fortress-study';
import type { Rung } from './ladder/ladder';
import type { MatchSettings } from './match/match';
import type { MinixSettings } from './parallel/minix';
import type { ParallelSettings } from './parallel/parallel';
import type { RoteSettings } from './rote/rote';
import type { SelectiveSettings } from './selective/selective';
import { KINDS, type TrialSettings } from './which-search/which-search';

/** Contestants are written in a link as Compare's searches are: `a=bstar&a.probe=2`. */
export const LETTERS = Array.from('abcdefgh');

/** Tells a match's books from any others, whatever their files were called. */
export function bookDigest(settings: unknown): string | undefined {
  const { books } = settings as Partial<MatchSettings>;
  return books && digestOf(JSON.stringify(books));
}

/** A run's name says where its positions came from: "ECO openings + a.pgn (after move 12, seed 1)". */
function positionFields(name: string, count: number) {
  const [, inputs = name, how = ''] = /^(.*) \(((?:last|after|seed) .*)\)$/.exec(name) ?? [];
  const names = inputs.split(' + ');
  const sets = SET_IDS.filter((id) => names.includes(SETS[id].name));
  const files = names.filter((own) => /\.\w+$/.test(own));
  const own = names.flatMap(
    (one) => sets.find((id) => SETS[id].name === one) ?? (files.includes(one) ? one : []),
  );
  const seed = /seed (\d+)/.exec(how)?.[1];
  return {
    sets: sets.join() || 'none',
    files: files.join('/'),
    // The order of the inputs is that of the tasks, and so part of the run.
    order: own.join() === [...sets, ...files].join() ? undefined : own.join('/'),
    sample: seed ? count : 'all',
    seed,
    after: /after move (\d+)/.exec(how)?.[1],
    last: how.startsWith('last') ? 1 : undefined,
  };
}

function ladderFields(rungs: Rung[]) {
  const games = new Map<number, number>();
  for (const { depth } of rungs) games.set(depth, (games.get(depth) ?? 0) + 1);
  const steps = [...games].sort(([a], [b]) => a - b);
  const from = steps.at(0)?.[0] ?? 1;
  return { from, to: from + steps.length, games: steps.map(([, count]) => count).join() };
}

/** As near as the page can come. It cannot run the command line's engine, or open the user's files. */
export function formFields({ header, tasks }: LabRun): Fields {
  const { experiment, name, total } = header;
  const settings = header.settings as Partial<
    RoteSettings &
      StudySettings &
      SelectiveSettings &
      TrialSettings &
      ParallelSettings &
      MinixSettings
  >;
  const contestants = experimentNamed(experiment)?.contestants(settings) ?? [];
  const [first] = contestants;
  const limit = (['depth', 'nodes', 'time'] as const).find((unit) => first[unit]) ?? 'depth';
  const limitsOf = ({ depth, nodes, time }: typeof first) => [depth, nodes, time].filter(Boolean);
  const listed = (experiment === 'ladder' ? [first] : contestants).slice(0, LETTERS.length);
  const columns = listed.flatMap((contestant, i) => {
    const { engine, ...own } = contestant;
    const shares = own[limit] === first[limit] && limitsOf(contestant).length === 1;
    const search = {
      ...own,
      options: engine === 'uci' ? undefined : own.options,
      engine: engine === 'uci' ? undefined : engine,
      ...(shares && { [limit]: undefined }),
    };
    return columnFields(plainSettings(own.algorithm, search), LETTERS[i]);
  });
  const countOf = (test: (task: Record<string, unknown>) => boolean): number =>
    ([...tasks.values()] as Record<string, unknown>[]).filter(test).length;
  const machine = { off: first.off.join() || 'none', message: settings.message };
  const particular = {
    parallel: {
      ...machine,
      methods: settings.methods,
      processors: settings.processors,
      depth: first.depth,
    },
    minix: { ...machine, rival: settings.rival, nodes: settings.nodes },
    'go-deep': {
      engine: first.engine === 'uci' ? undefined : first.engine,
      options: first.engine === 'uci' ? undefined : optionTexts(first).join(';'),
      depth: first.depth,
      nodes: first.nodes,
      time: first.time,
      off: first.off.join(),
      evaluation: first.evaluation,
    },
    'fortress-study': {
      nodes: settings.nodes,
      evaluation: first.evaluation,
      ...settings.thresholds,
    },
    'which-search': {
      budgets: settings.budgets?.join(),
      each: Math.max(...KINDS.map((own) => countOf(({ kind }) => kind === own))),
    },
    selective: {
      widths: settings.widths?.join(),
      depths: settings.depths?.join(),
      nodes: settings.nodes,
      games: 2 * countOf(({ plays }) => plays === true),
    },
  }[experiment];
  const fields = {
    ...positionFields(name, ['match', 'rote', 'minix'].includes(experiment) ? total / 2 : total),
    ...(particular ?? { limit, [limit]: first[limit], ...Object.fromEntries(columns) }),
    ...(experiment === 'ladder' && ladderFields([...tasks.values()] as Rung[])),
    // No other field of a suite is so large.
    techniques: experiment === 'suite' && contestants.length > TECHNIQUES.length ? 1 : undefined,
    matches: settings.matches,
    adjudicate: settings.adjudicate === false ? 0 : undefined,
  };
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [field, value?.toString() || undefined]),
  );
}
