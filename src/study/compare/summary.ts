// A comparison in words.
import {
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasOption,
  type OptionName,
  seeksProof,
} from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { attackingSide } from '../../engine/search/proof/definition';
import { GOAL_PLIES } from '../../engine/search/proof/goal';
import { engineName, engineOf, fullEngineName, isLocal } from '../jobs/engines';
import { choiceOf, goalName, optionTexts, type SearchSettings } from '../jobs/job';
import { type DepthReport, type Moment, outcomeName, type Result } from '../jobs/reports';
import { makeCountText, makeNodesText, makeShortCountText } from '../notation/numbers';
import { makeScoreText } from '../notation/score';
import { together } from '../verdict/material';
import type { SearchedPosition } from '../views/searched-position';
import type { Ruling } from './referee';

/** Each column's name, which says how it differs from its like. No two are the same. */
export function columnNames(columns: readonly SearchSettings[]): string[] {
  const isMixed = columns.some(({ evaluation }) => evaluation);
  const plain = columns.map(
    (own, i) =>
      searchName(columns, i) +
      (isMixed && engineOf(own) === 'builtin' && !own.evaluation ? ', handwritten' : '') +
      (own.databases ? ' with databases' : ''),
  );
  const named = columns.map((own, i) => {
    const alike = columns.filter((_, other) => plain[other] === plain[i]);
    const differences = Object.entries(ALGORITHMS[own.algorithm].options).flatMap(
      ([key, { noun, kind }]) => {
        const value = own[key as OptionName];
        const differs = alike.some((other) => other[key as OptionName] !== value);
        return differs && value !== undefined && kind !== 'switches'
          ? `${noun} ${String(value)}`
          : [];
      },
    );
    return [plain[i], ...differences].join(', ');
  });
  return named.map((name, i) => (named.indexOf(name) < i ? `${name} (${i + 1})` : name));
}

function searchName(columns: readonly SearchSettings[], index: number): string {
  const { algorithm, off } = columns[index];
  if (engineOf(columns[index]) !== 'builtin')
    return [engineName(engineOf(columns[index])), ...optionTexts(columns[index])].join(', ');
  const { name } = ALGORITHMS[algorithm];
  if (!hasOption(algorithm, 'off') || off.length === 0) return name;
  if (off.length === TECHNIQUES.length)
    return `Textbook ${algorithm === DEFAULT_ALGORITHM ? name.toLowerCase() : name}`;
  if (off.length === 1) return `${name}, no ${off[0]}`;
  const before =
    index > 0 && choiceOf(columns[index - 1]) === algorithm ? columns[index - 1].off : [];
  const added = before.filter((technique) => !off.includes(technique));
  const addsOne = added.length === 1 && before.length === off.length + 1;
  return addsOne ? `With ${added[0]} too` : `${name}, ${off.length} off`;
}

export function questionOf(
  { algorithm, attacker, goal, depth }: SearchSettings,
  { side, players, win }: Pick<SearchedPosition, 'side' | 'players' | 'win'>,
): string {
  if (!seeksProof(algorithm)) return ALGORITHMS[algorithm].question;
  const name = players[attackingSide(attacker, side)];
  if (!goal) return `Can ${name} force ${win.noun}?`;
  const prize = goalName(goal);
  return `Can ${name} ${prize ? `win a ${prize}` : `gain ${pawns(goal)}`} in ${depth ?? GOAL_PLIES} plies?`;
}

const pawns = (centipawns: number): string => (centipawns / 100).toFixed(2);

/** The first moment of the last unbroken run with the final move. */
export const settledAt = (moments: readonly Moment[]): Moment | undefined =>
  moments.at(moments.findLastIndex(({ move }) => move !== moments.at(-1)?.move) + 1);

const STOPS: Partial<Record<Result['outcome'], string>> = {
  depth: 'Reached its depth',
  satisfied: 'More thought was not worth its cost',
  separated: 'One move separated',
  converged: 'Its value converged',
  proved: 'Proved its goal',
  disproved: 'Disproved its goal',
};

export function whyItStopped(result: Result): string {
  const { outcome, goal, plies } = result;
  if (!goal || outcome !== 'disproved') return STOPS[outcome] ?? outcomeName(result);
  return `No further ${goalName(goal) ?? 'gain'} can be forced in ${plies ?? GOAL_PLIES} plies`;
}

/** The move that a search stands by. A proof search has none without a proof. */
export function moveOf(
  settings: SearchSettings,
  moments: readonly Moment[],
  result: Result | null,
): string | null {
  if (result) return result.bestMove;
  return seeksProof(settings.algorithm) ? null : (moments.at(-1)?.move ?? null);
}

export interface Choice {
  name: string;
  move: string | null;
  moments: readonly Moment[];
}

const namesOf = (choices: readonly Choice[]): string =>
  together.format(choices.map(({ name }) => name));

function byMove(choices: readonly Choice[]): [string, Choice[]][] {
  const moves = new Set(choices.flatMap(({ move }) => move ?? []));
  return [...moves].map((move) => [move, choices.filter((own) => own.move === move)]);
}

/** Before there is a ruling. */
export function agreementOf(choices: readonly Choice[], sans: Record<string, string>): string {
  const groups = byMove(choices);
  if (groups.length === 0) return 'No search has a move.';
  if (groups[0][1].length === choices.length) return `All choose ${sans[groups[0][0]]}.`;
  const clauses = groups.map(([move, own]) => `${sans[move]} by ${namesOf(own)}`);
  return `${groups.length > 1 ? 'They disagree. ' : ''}Chosen: ${clauses.join('; ')}.`;
}

/** In centipawns. A loss up to this is within the referee's own doubt. */
export const AS_GOOD = 10;

/** Who was right and at what cost, and then who was wrong and by how much. */
export function whoWasRight(
  choices: readonly Choice[],
  { move: own, losses, outcomes, engine = 'stockfish' }: Ruling,
  sans: Record<string, string>,
): [string, string] {
  const groups = byMove(choices).sort(([a], [b]) => losses[a] - losses[b]);
  const right = groups.filter(([move]) => losses[move] <= AS_GOOD);
  const wrong = groups
    .slice(right.length)
    .map(([move, by]) =>
      outcomes
        ? `${namesOf(by)} chose ${sans[move]}, which ${outcomes[move] === 'draws' ? 'only ' : ''}${outcomes[move]}.`
        : `${namesOf(by)} lost ${losses[move]} cp with ${sans[move]}.`,
    );
  if (right.length === 0)
    return [
      `No search found ${outcomes ? 'the referee' : engineName(engine)}’s ${sans[own]}${groups.length > 0 ? ', or a move as good' : ''}.`,
      wrong.join(' '),
    ];

  const winners = right.flatMap(([, by]) => by);
  const who =
    winners.length === choices.length
      ? 'All were'
      : `${namesOf(winners)} ${winners.length > 1 ? 'were' : 'was'}`;
  const moves = together.format(right.map(([move]) => sans[move]));
  const [first] = winners
    .map(({ name, moments }) => ({ name, nodes: settledAt(moments)?.nodes ?? 0 }))
    .sort((a, b) => a.nodes - b.nodes);
  const mating = winners.filter(({ moments }) => 'mate' in (moments.at(-1)?.score ?? {}));
  const onlySome =
    mating.length % winners.length > 0
      ? [`Only ${namesOf(mating)} saw ${outcomes ? 'the end' : 'a mate'}.`]
      : [];
  const cost = `${first.name} kept to its move ${winners.length > 1 ? 'soonest, ' : ''}from node ${makeCountText(first.nodes)}.`;
  return [`${who} right, with ${moves}.`, [...wrong, ...onlySome, cost].join(' ')];
}

export const describeRuling = (
  { move, score, nodes, depth, byProof, outcomes, engine = 'stockfish' }: Ruling,
  sans: Record<string, string>,
): string =>
  outcomes
    ? `The referee solved the position in ${makeNodesText(nodes)}: with best play ${outcomes[move] === 'loses' ? 'every move' : sans[move]} ${outcomes[move]}.`
    : `The referee, ${fullEngineName(engine)} with ${makeShortCountText(nodes)} nodes, ${byProof ? `does not see the mate at depth ${depth}, and yields to the proof of ${sans[move]}` : `plays ${sans[move]}: ${makeScoreText(score)} at depth ${depth}`}.`;

export interface Parting {
  /** The two columns. */
  columns: number[];
  /** The first at which they differ, if they do. */
  depth?: number;
  sentence: string;
}

/** Where the first two local engines part. Two builds that search alike count the same nodes. */
export function partingOf(
  searches: readonly { name: string; settings: SearchSettings; depths: DepthReport[] }[],
  sans: Record<string, string>,
): Parting | null {
  const columns = searches
    .flatMap(({ settings }, i) => (isLocal(settings.engine) ? i : []))
    .slice(0, 2);
  if (columns.length < 2) return null;
  const [one, other] = columns.map((i) => searches[i]);
  const pairs = one.depths.flatMap((own) =>
    other.depths.filter(({ depth }) => depth === own.depth).map((theirs) => [own, theirs]),
  );
  if (pairs.length === 0) return null;
  const answer = ({ moves: [{ move, score }] }: DepthReport) =>
    `${sans[move]} ${makeScoreText(score)}`;
  const inAnswer = pairs.find(([a, b]) => answer(a) !== answer(b));
  const first = pairs.find((pair) => pair === inAnswer || pair[0].nodes !== pair[1].nodes);
  const [both, deepest] = [`${one.name} and ${other.name}`, pairs[pairs.length - 1][0].depth];
  if (!first)
    return { columns, sentence: `${both} agree in move, score and nodes up to depth ${deepest}.` };
  const [{ depth }] = first;
  const answers = inAnswer?.map(answer).join(' against ') ?? '';
  const nodes = first.map((own) => makeCountText(own.nodes)).join(' nodes against ');
  const later = inAnswer
    ? `Their answers part at depth ${inAnswer[0].depth}: ${answers}.`
    : `Their answers agree up to depth ${deepest}.`;
  const how = first === inAnswer ? `${answers}.` : `${nodes}. ${later}`;
  return { columns, depth, sentence: `${both} part at depth ${depth}: ${how}` };
}

/** How the nodes were spent, as far as a search has got. */
export function describeEffort(
  nodes: number,
  { step, probeNodes }: Pick<Moment, 'step' | 'probeNodes'>,
): string {
  if (probeNodes === undefined) return `${makeNodesText(nodes)}, to depth ${step}`;
  const share = Math.round((100 * probeNodes) / Math.max(1, nodes));
  return `${makeNodesText(nodes)}, ${share}% in probes, ${makeCountText(step)} ${step === 1 ? 'expansion' : 'expansions'}`;
}
