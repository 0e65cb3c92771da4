// What the user can do to the view. A change that alters the job starts a new search.
import {
  type AnalyseView,
  DEFAULT_SETTINGS,
  jobOf,
  type Selection,
} from '../../../../study/jobs/analyse-link';
import type { Example } from '../../../../study/jobs/examples';
import type { Job, SearchSettings } from '../../../../study/jobs/job';
import { boardOf } from '../../../../study/jobs/job-search';
import { parsePosition, parsePositionLines } from '../../../../study/notation/epd';
import { makeFen, parseFen } from '../../../../study/notation/fen';
import { type Step, stepsOf } from '../../../../study/notation/line';
import { makeUci, NULL_UCI, parseTypedMove } from '../../../../study/notation/moves';
import { unwrap } from '../../../../study/notation/parsed';
import { writeAddress } from './address';
import { startSearch } from './search';
import { notify, useAnalyse, viewOfExample } from './store';

const { getState, setState } = useAnalyse;

const keyOf = (job: Job): string => JSON.stringify(job, Object.keys(job).sort());

export function showView(view: AnalyseView): void {
  const job = jobOf(view);
  setState({ view, preview: null });
  if (keyOf(job) === keyOf(getState().job)) return;
  setState({ notice: null });
  startSearch(job);
}

function changeView(change: Partial<AnalyseView>, history: 'push' | 'replace' = 'replace'): void {
  showView({ ...getState().view, ...change });
  writeAddress(history);
}

/** Returns whether it loaded. If not, the board keeps what it had. */
export function loadPosition(text: string): boolean {
  const lines = parsePositionLines(text);
  const first = lines.next();
  const read = first.done ? parsePosition('') : first.value.read;
  if (!read.ok) {
    notify('error', read.message);
    return false;
  }
  const { fen } = read.value;
  const { settings } = getState().view;
  setState({ notice: null, dialog: null });
  changeView(
    { fen, moves: [], ply: 0, pinned: [], selection: null, settings: ownSettings(settings) },
    'push',
  );
  if (getState().status !== 'searching') startSearch();
  const remarks = [
    ...read.value.warnings,
    ...(lines.next().done ? [] : ['Only the first line was loaded.']),
  ];
  if (remarks.length > 0) notify('info', remarks.join(' '));
  return true;
}

/** Settings that came with an example do not outlast it, unless the user has changed them. */
let exampleSettings: SearchSettings | null = null;
const ownSettings = (settings: SearchSettings): SearchSettings =>
  settings === exampleSettings ? DEFAULT_SETTINGS : settings;

export function loadExample(example: Example): void {
  const view = viewOfExample(example);
  exampleSettings = view.settings;
  setState({ dialog: null });
  changeView(view, 'push');
  if (getState().status !== 'searching') startSearch();
}

export function changeSettings(change: Partial<SearchSettings>): void {
  changeView({ settings: { ...getState().view.settings, ...change }, selection: null });
}

export function flipBoard(): void {
  changeView({ flipped: !getState().view.flipped });
}

export function select(selection: Selection | null): void {
  changeView({ selection });
}

export function preview(step: Step | null): void {
  if (step !== getState().preview) setState({ preview: step });
}

/** The chosen line, as far as it is legal: a link may hold anything. */
function chosenSteps(): Step[] {
  return stepsOf(searchedFen(), getState().view.selection?.line ?? []);
}

/** Plays the chosen line, and then these moves. Moves already ahead in the game are kept. */
export function playOn(...moves: string[]): void {
  const { view } = getState();
  const line = [...view.moves.slice(0, view.ply), ...chosenSteps().map(({ uci }) => uci), ...moves];
  if (line.includes(NULL_UCI)) {
    notify('error', 'This line holds a null move, so it cannot be played on from.');
    return;
  }
  const followsGame = line.every((move, ply) => move === view.moves[ply]);
  changeView({
    moves: followsGame ? view.moves : line,
    ply: line.length,
    pinned: [],
    selection: null,
  });
}

/** Returns whether the text was a legal move in `fen`. */
function withTypedMove(fen: string, text: string, act: (uci: string) => void): boolean {
  const move = parseTypedMove(unwrap(parseFen(fen)).board, text);
  setState({ notice: move.ok ? null : { kind: 'error', text: move.message } });
  if (move.ok) act(makeUci(move.value));
  return move.ok;
}

const searchedFen = (): string => makeFen(boardOf(getState().job));

export const playTypedMove = (text: string): boolean =>
  withTypedMove(chosenSteps().at(-1)?.fen ?? searchedFen(), text, playOn);

export const pinTypedMove = (text: string): boolean =>
  withTypedMove(searchedFen(), text, (move) => setPinned(move, true));

export function setPinned(move: string, pinned: boolean): void {
  const before = getState().view.pinned;
  if (before.includes(move) === pinned) return;
  changeView({
    pinned: pinned ? [...before, move] : before.filter((other) => other !== move),
    selection: null,
  });
}

export function goToPly(wanted: number): void {
  const { view } = getState();
  const ply = Math.max(0, Math.min(wanted, view.moves.length));
  changeView({ ply, selection: null, pinned: ply === view.ply ? view.pinned : [] });
}

/** Steps along the chosen line if there is one, and otherwise through the game. */
export function step(plies: 1 | -1): void {
  const { view, depths } = getState();
  const { selection } = view;
  const atEnd = plies === 1 ? view.ply === view.moves.length : view.ply === 0;
  if (!selection || (selection.line.length === 0 && !atEnd)) {
    goToPly(view.ply + plies);
    return;
  }
  const { depth, line } = selection;
  const reported = depths
    .at(depth - 1)
    ?.moves.find((move) => line.every((uci, i) => uci === move.line[i]));
  select({ depth, line: (reported?.line ?? line).slice(0, Math.max(0, line.length + plies)) });
}

/** Past the deepest, the view follows the search again. */
export function stepDepth(by: 1 | -1): void {
  const { view, depths } = getState();
  const depth = Math.max(1, (view.selection?.depth ?? depths.length) + by);
  select(depth > depths.length ? null : { depth, line: [] });
}
