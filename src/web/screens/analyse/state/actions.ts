// What the user can do on the Analyse screen.
import { WHITE } from '../../../../engine/chess/piece';
import { DEFAULT_ALGORITHM, hasDepths } from '../../../../engine/search/algorithms';
import { attackingSide } from '../../../../engine/search/proof/definition';
import type { GameId, Situation } from '../../../../study/games/games';
import { answered } from '../../../../study/jobs/flat-proof';
import { USUAL_EVALUATION } from '../../../../study/jobs/engines';
import {
  type SearchChoice,
  type SearchSettings,
  suitedTo,
  withSearch,
} from '../../../../study/jobs/job';
import { deepestOf, reportAt } from '../../../../study/jobs/reports';
import { makeFen, parseFen, START_FEN } from '../../../../study/notation/fen';
import type { Step } from '../../../../study/notation/line';
import { NULL_UCI } from '../../../../study/notation/moves';
import { LIMITS, unwrap } from '../../../../study/notation/parsed';
import {
  acrossVariations,
  addLine,
  continued,
  namingTags,
  nodeAt,
} from '../../../../study/notation/pgn/game';
import { makeGamePgn } from '../../../../study/notation/pgn/write';
import type { Entry } from '../../../../study/reader/records';
import { changeDepths } from '../../../../study/verdict/best-move-changes';
import {
  type AnalyseView,
  type Extra,
  DEFAULT_SETTINGS,
  type Selection,
} from '../../../../study/views/analyse-link';
import type { Example } from '../../../../study/views/examples';
import { positionOf } from '../../../../study/views/searched-position';
import { canDeepen, startSearch, stepSearch } from './search';
import {
  candidateGroups,
  isReviewing,
  isShown,
  notify,
  type OpenGame,
  useAnalyse,
  viewOfExample,
} from './store';
import { changeView } from './view';

const { getState, setState } = useAnalyse;

/** The game as its link holds it. A bare line needs no PGN, and a huge one would spoil the link. */
function linkedPgn(game: OpenGame | null): string | undefined {
  if (!game) return undefined;
  const isNamed = (tag: string): boolean => tag in (namingTags((own) => game.tags[own]) ?? {});
  const isBare =
    Object.keys(game.tags).every(isNamed) &&
    [game.tree, ...game.tree.mainlineNodes()].every(({ children }) => children.length < 2) &&
    [...game.tree.mainline()].every(
      (move) => !(move.comments ?? move.startingComments ?? move.nags),
    );
  // Unknown tags would only lengthen the link, and half of a character cannot be written in one.
  const pgn = isBare
    ? ''
    : makeGamePgn(game)
        .replace(/^\[\w+ "[?.]+"\]\n|\p{Cs}/gmu, '')
        .trim();
  if (encodeURIComponent(pgn).length < 0.7 * LIMITS.linkCharacters) return pgn || undefined;
  // After the view has changed, which clears the notice.
  setTimeout(
    notify,
    0,
    'info',
    'This game is too long for a link, which will hold only the line on the board. Save it as PGN to keep its notes.',
  );
  return undefined;
}

const IN_CHESS = { game: undefined, size: undefined };

function load(place: Partial<AnalyseView>, game: OpenGame | null): void {
  const { view } = getState();
  const own = ownSettings(view.settings);
  const settings = suitedTo(place, view.game ? { ...own, evaluation: USUAL_EVALUATION } : own);
  setState({ browsing: false, game });
  const tags = namingTags((tag) => game?.tags[tag]);
  const ofGame = { tags, pgn: linkedPgn(game), unlisted: !game, review: undefined };
  changeView(
    { ...IN_CHESS, pinned: [], selection: null, setUp: undefined, settings, ...ofGame, ...place },
    'push',
  );
  if (getState().status !== 'searching') startSearch();
}

export function loadPosition(given: string): void {
  load({ fen: makeFen(unwrap(parseFen(given)).board), moves: [], ply: 0 }, null);
}

export function loadGame(game: GameId, place: Partial<Situation> = {}): void {
  if (game === 'chess') loadPosition(START_FEN);
  else
    load(
      { game, fen: 'start', ...place, moves: [], ply: 0, flipped: false, opinion: undefined },
      null,
    );
}

export function loadEntry({ start, moves, ply, game, title, flipped, ops }: Entry): void {
  // A puzzle's review would give its answer away.
  const review = game ? !ops.bm : undefined;
  const place = { fen: start, moves, ply, ...(flipped && { flipped }), review };
  load(place, game && { ...game, title });
}

/** Settings that came with an example do not outlast it, unless the user has changed them. */
let exampleSettings: SearchSettings | null = null;
const ownSettings = (settings: SearchSettings): SearchSettings =>
  settings === exampleSettings ? DEFAULT_SETTINGS : settings;

export function loadExample(example: Example): void {
  const view = viewOfExample(example);
  exampleSettings = view.settings;
  load(view, null);
}

export function changeSettings(change: Partial<SearchSettings>): void {
  changeView({ settings: { ...getState().view.settings, ...change }, selection: null });
}

/** One ply further, or on from the depth that a budget cut short. */
export function goDeeper(): void {
  if (!canDeepen()) return;
  changeSettings({ depth: deepestOf(getState().depths) + 1, nodes: undefined, time: undefined });
}

export function togglePanel(panel: Extra): void {
  const { view } = getState();
  const others = view.panels?.filter((other) => other !== panel) ?? [];
  const panels = isShown(view, panel) ? others : [...others, panel];
  changeView({
    review: getState().game ? isReviewing() : undefined,
    panels,
    why: panel === 'depths' ? view.why : undefined,
  });
}

export function showNode(): void {
  const { panels = [], why } = getState().view;
  if (!panels.includes('node') && why === undefined) togglePanel('node');
}

/** Explains the change at this depth, or closes the explanation. */
export function explain(depth: number | undefined): void {
  if (depth !== undefined && getState().job.game) return;
  changeView({ why: depth, selection: depth === undefined ? null : { depth, line: [] } });
}

/** The last change up to the depth on show. Asked again, the one before it. */
export function explainLast(): void {
  const { depths, view } = getState();
  const last = view.why === undefined ? (view.selection?.depth ?? Infinity) : view.why - 1;
  explain(changeDepths(depths).findLast((depth) => depth <= last));
}

export const switchSearch = (choice: SearchChoice): void =>
  changeSettings(withSearch(getState().view.settings, choice));

export const flipBoard = (): void => changeView({ flipped: !getState().view.flipped });

export const select = (selection: Selection | null): void => changeView({ selection });

/** Holds the view at a depth or step, unless it is held already. */
export function hold(depth: number): void {
  if (!getState().view.selection) select({ depth, line: [] });
}

export const focusOn = (focus: number | undefined): void => changeView({ focus });

export function preview(step: Step | null): void {
  if (step !== getState().preview) setState({ preview: step });
}

const searched = () => positionOf(getState().job);

/** The chosen line, as far as it is legal: a link may hold anything. */
const chosenSteps = (): Step[] => searched().steps(getState().view.selection?.line ?? []);

/** Plays the chosen line, and then these moves. Moves already ahead in the game are kept. */
export function playOn(...moves: string[]): void {
  const { view } = getState();
  goToLine([...view.moves.slice(0, view.ply), ...chosenSteps().map(({ uci }) => uci), ...moves]);
}

/** In a review, the move played is pinned beside the best ones. */
const pinsAt = (moves: string[], ply: number): string[] =>
  isReviewing() ? moves.slice(ply, ply + 1) : [];

export function toggleReview(): void {
  const { settings, moves, ply } = getState().view;
  const search = hasDepths(settings.algorithm) ? settings : withSearch(settings, DEFAULT_ALGORITHM);
  changeView(
    isReviewing()
      ? { review: false, retry: undefined }
      : { review: true, pinned: moves.slice(ply, ply + 1), selection: null, settings: search },
  );
}

/** Shows the position after these moves from the start. */
export function goToLine(line: string[], more?: Partial<AnalyseView>, history?: 'push'): void {
  const { view, game } = getState();
  if (line.includes(NULL_UCI)) {
    notify('error', 'This line holds a null move, so it cannot be played on from.');
    return;
  }
  const followsGame = line.every((move, ply) => move === view.moves[ply]);
  const moves = game ? continued(game.tree, line) : followsGame ? view.moves : line;
  let { pgn } = view;
  if (game && !nodeAt(game.tree, line)) {
    addLine(game, line);
    setState({ game: { ...game } });
    pgn = linkedPgn(game);
  }
  const unlisted = !game && pgn === undefined;
  const pinned = pinsAt(moves, line.length);
  changeView({ moves, ply: line.length, pgn, unlisted, pinned, selection: null, ...more }, history);
}

export function crossVariations(way: Parameters<typeof acrossVariations>[2]): void {
  const { view, game } = getState();
  if (game) goToLine(acrossVariations(game.tree, view.moves.slice(0, view.ply), way));
}

export function playMove(move: string): void {
  if (getState().view.defending) defendWith([...chosenSteps().map(({ uci }) => uci), move]);
  else playOn(move);
}

/** Returns whether the text was a legal move after `line`. */
function withTypedMove(line: string[], text: string, act: (uci: string) => void): boolean {
  const move = searched().readTyped(text, line);
  setState({ notice: move.ok ? null : { kind: 'error', text: move.message } });
  if (move.ok) act(move.value);
  return move.ok;
}

export function openEditor(): void {
  if (!getState().job.game) changeView({ setUp: (chosenSteps().at(-1) ?? searched()).fen });
}

export const playTypedMove = (text: string): boolean =>
  withTypedMove(getState().view.selection?.line ?? [], text, playMove);

export const pinTypedMove = (text: string): boolean =>
  withTypedMove([], text, (move) => setPinned(move, true));

export function setPinned(move: string, pinned: boolean): void {
  const before = getState().view.pinned;
  if (before.includes(move) === pinned) return;
  const { job, depths, beforePin } = getState();
  const { fen } = searched();
  const groups = [
    ...(beforePin?.fen === fen ? beforePin.groups : []),
    ...candidateGroups(job, depths),
  ];
  setState({ beforePin: { fen, groups } });
  changeView({
    pinned: pinned ? [...before, move] : before.filter((other) => other !== move),
    selection: null,
  });
}

export function goToPly(wanted: number): void {
  const { view } = getState();
  const ply = Math.max(0, Math.min(wanted, view.moves.length));
  changeView({
    ply,
    selection: null,
    pinned: ply === view.ply ? view.pinned : pinsAt(view.moves, ply),
  });
}

/** The known line that starts with these moves, or else just them. */
export const lineThrough = (moves: string[], known: string[][]): string[] =>
  known.find((line) => line.length > 0 && moves.every((uci, i) => uci === line[i])) ?? moves;

/** Steps along the chosen line if there is one, and otherwise through the game. */
export function step(plies: 1 | -1): void {
  const { view, depths, snapshot, result } = getState();
  const { selection } = view;
  const atEnd = plies === 1 ? view.ply === view.moves.length : view.ply === 0;
  if (!selection || (selection.line.length === 0 && !atEnd)) {
    goToPly(view.ply + plies);
    return;
  }
  const { depth, line } = selection;
  const known = snapshot
    ? [result?.line ?? [], snapshot.line]
    : (reportAt(depths, depth)?.moves.map((move) => move.line) ?? []);
  select({ depth, line: lineThrough(line, known).slice(0, Math.max(0, line.length + plies)) });
}

/** Past the last depth, the view follows the search again. Past the last step, the search makes one. */
export function stepDepth(by: 1 | -1): void {
  const { job, view, depths, snapshot, moments } = getState();
  const bestFirst = !hasDepths(job.algorithm);
  const [first, known] = bestFirst ? (snapshot?.steps ?? [0, 0]) : [1, deepestOf(depths)];
  const last = Math.max(known, moments.at(-1)?.step ?? 0);
  const depth = Math.max(
    first,
    Math.max(first, Math.min(last, view.selection?.depth ?? last)) + by,
  );
  select(depth > last ? null : { depth, line: [] });
  if (bestFirst && depth > last) stepSearch();
}

/** Shows the proof after `line`, with the attacker's answer if it is the attacker's turn. */
export function defendWith(line: string[]): void {
  const { job, proof, result } = getState();
  if (!proof || !result) return;
  const position = searched();
  const attacker = attackingSide(job.attacker, position.side);
  const starting = !getState().view.defending;
  changeView({
    defending: true,
    selection: { depth: result.expansions ?? 0, line: answered(proof, result, position, line) },
    ...(starting && !job.game && { flipped: attacker === WHITE }),
  });
}
