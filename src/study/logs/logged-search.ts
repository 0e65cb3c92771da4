// One search of a log, by depth and from White's side.
import { boardGame, type Situation } from '../games/games';
import type { DepthReport, MoveReport } from '../jobs/reports';
import { makeLineText, type Step } from '../notation/line';
import { makeCountText } from '../notation/numbers';
import { accept, type Parsed, printable, quote, refuse } from '../notation/parsed';
import { makeScoreText, scoreForWhite, whiteBound } from '../notation/score';
import { parseReply } from '../uci/replies';
import { positionOf } from '../views/searched-position';
import type { LoggedSearch } from './read-log';

export interface ReadSearch {
  situation: Situation;
  /** A depth whose first line is a bound was not completed. */
  depths: DepthReport[];
  remarks: string[];
  /** What the engine got wrong. */
  faults: string[];
}

export const isCompleted = ({ moves }: DepthReport): boolean => moves[0].bound === 'exact';

/** Far more than a chart can tell apart. An engine runs through hundreds once it sees a mate. */
const DEEPEST = 100;

/** At each depth a rank's last exact line stands, and a bound only for a move that has none. */
function depthsIn(infos: string[], side: number): DepthReport[] {
  const found: (Omit<DepthReport, 'moves'> & {
    ranks: Map<number, MoveReport>;
    bounds: MoveReport[];
  })[] = [];
  for (const text of infos) {
    const reply = parseReply(text);
    if (reply?.kind !== 'info') continue;
    const { depth = 0, multipv = 1, score = { cp: 0 }, pv = [], bound, nodes, time } = reply.info;
    const before = found.at(-1);
    if (depth > (before?.depth ?? 0))
      found.push({
        depth,
        nodes: before?.nodes ?? 0,
        ms: before?.ms ?? 0,
        ranks: new Map(),
        bounds: [],
      });
    const own = found[found.length - 1];
    if (depth < own.depth) continue;
    [own.nodes, own.ms] = [nodes ?? own.nodes, time ?? own.ms];
    const kind = bound === 'lowerbound' ? 'lower' : bound ? 'upper' : 'exact';
    const report = {
      move: pv[0],
      line: pv,
      score: scoreForWhite(score, side),
      bound: whiteBound(kind, side),
    };
    if (bound) own.bounds.unshift(report);
    else own.ranks.set(multipv, report);
  }
  return found.map(({ ranks, bounds, ...cost }) => {
    const exact = [...ranks].sort(([a], [b]) => a - b).map(([, report]) => report);
    // With no exact best line, the others' exact scores must not pass for the answer.
    const all = Math.min(...ranks.keys()) > 1 ? [...bounds, ...exact] : [...exact, ...bounds];
    return {
      ...cost,
      moves: all.filter(({ move }, i) => all.findIndex((other) => other.move === move) === i),
    };
  });
}

/** `situation` is the log's own, or the one that the user has given. */
export function readSearch(search: LoggedSearch, situation: Situation): Parsed<ReadSearch> {
  const checked = boardGame(situation.game).read(situation);
  if (!checked.ok) return refuse(`The position of this search cannot be read. ${checked.message}`);
  const position = positionOf(situation);
  const given = search.depths ?? depthsIn(search.infos, position.side);
  const isLegal = ({ move }: MoveReport): boolean => Object.hasOwn(position.sans, move);
  const all = given.flatMap(({ moves }) => moves);
  const illegal = all.filter((report) => !isLegal(report));
  if (2 * illegal.length > all.length)
    return refuse(`The search’s move ${quote(illegal[0].move)} is not legal in this position.`);

  const broken: { depth: number; steps: Step[]; move: string }[] = [];
  function cutAtFault(depth: number, report: MoveReport): MoveReport {
    const steps = position.steps(report.line);
    if (steps.length < report.line.length)
      broken.push({ depth, steps, move: report.line[steps.length] });
    return { ...report, line: steps.map(({ uci }) => uci) };
  }
  const depths = given.flatMap((report) => {
    const { depth } = report;
    const moves = report.moves.filter(isLegal).map((own) => cutAtFault(depth, own));
    const isShown = depth >= 1 && depth <= DEEPEST && report.moves.slice(0, 1).some(isLegal);
    return isShown ? { ...report, moves } : [];
  });
  if (depths.length === 0) return refuse(`The search has no line at a depth from 1 to ${DEEPEST}.`);
  const { bestMove } = search;
  const favourite = depths.findLast(isCompleted)?.moves[0].move;
  const isPlayable = bestMove !== undefined && Object.hasOwn(position.sans, bestMove);
  const faults = [
    illegal.length > 0 &&
      `${makeCountText(illegal.length)} of its lines began with an illegal move, such as ${quote(illegal[0].move)}, and are left out.`,
    broken.length > 0 &&
      `At depth ${broken[0].depth}, ${quote(broken[0].move)} is illegal after ${makeLineText(broken[0].steps)}, so the line is cut there${broken.length > 1 ? `, as are ${makeCountText(broken.length - 1)} more` : ''}.`,
    bestMove !== undefined && !isPlayable && `Its bestmove, ${quote(bestMove)}, is illegal.`,
    isPlayable &&
      bestMove !== favourite &&
      bestMove !== depths[depths.length - 1].moves[0].move &&
      `Its bestmove, ${position.sans[bestMove]}, is not the first move of its last line.`,
  ];
  const remarks = [
    given.some(({ depth }) => depth > DEEPEST) && `Depths past ${DEEPEST} are left out.`,
    search.bestMove === undefined &&
      'The log ends before its move, so its last depth may be unfinished.',
  ];
  const said = (texts: (string | false)[]) => texts.filter((text) => text !== false);
  return accept({ situation, depths, remarks: said(remarks), faults: said(faults) });
}

/** A search as a row of a list. Without a position, its move is as the log has it. */
export function listSearch(search: LoggedSearch) {
  const { engine, line, position, bestMove = '' } = search;
  const read = position && readSearch(search, position);
  if (!read?.ok) return { engine, line, move: printable(bestMove.slice(0, 8)) };
  const { depth, moves } = read.value.depths.findLast(isCompleted) ?? read.value.depths[0];
  const [{ score, bound, move }] = moves;
  const shown = positionOf(read.value.situation);
  const step = shown.steps([bestMove]).at(0) ?? shown.steps([move])[0];
  return { engine, line, move: step.number + step.san, depth, score: makeScoreText(score, bound) };
}
