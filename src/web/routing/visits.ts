// Where the user is. The position travels between screens, and each screen keeps its own settings.
import { create } from 'zustand';
import { fitsTables } from '../../engine/databases/endgames/tablebase';
import type { Situation } from '../../study/games/games';
import { isLocal } from '../../study/jobs/engines';
import { boardOf } from '../../study/notation/line';
import { type Fields, parseFields, splitRoute } from '../../study/notation/query';
import { listOf, makeLink, situationFields } from '../../study/views/link-fields';

interface Visits {
  game: Situation | null;
  /** By screen: its last link, and the position that was on it. */
  visits: Partial<Record<string, { link: string; game: Situation }>>;
}

export const useVisits = create<Visits>(() => ({ game: null, visits: {} }));

export function noteVisit(screen: string, link: string, place: Situation): void {
  const game = { game: place.game, size: place.size, fen: place.fen, moves: place.moves };
  useVisits.setState(({ visits }) => ({
    game,
    visits: { ...visits, [screen]: { link, game } },
  }));
}

/** By screen, for those that are not about one position: the link to where the user last was. */
const places = new Map<string, () => string>();

export function notePlace(screen: string, link: () => string): void {
  places.set(screen, link);
}

const isAboutPosition = (screen: string): boolean => ['analyse', 'compare'].includes(screen);

/** Link fields that make sense for one position only, and for one game only. */
const POSITION_FIELDS = 'pin why at in tree line node zoom focus defend playout setup'.split(' ');
const GAME_FIELDS = 'pgn white black event date'.split(' ');

const leadsTo = (line: string[], longer: string[]): boolean =>
  line.every((move, ply) => move === longer[ply]);

/** The user's own engine follows them to Compare, on their first visit. */
function againstStockfish(analyseLink = ''): Fields {
  const { engine } = parseFields(splitRoute(analyseLink).query);
  const columns = { a: 'alphabeta', 'a.engine': engine, b: 'alphabeta', 'b.engine': 'stockfish' };
  return isLocal(engine) ? columns : {};
}

export function linkToScreen(screen: string, { game, visits }: Visits): string {
  const visit = visits[screen];
  // Databases takes the position along only if its tables hold it.
  if (
    screen === 'databases' &&
    game &&
    !game.game &&
    visit?.game !== game &&
    fitsTables(boardOf(game))
  )
    return makeLink(screen, { fen: game.fen, moves: game.moves.join() });
  if (!game || !isAboutPosition(screen)) return places.get(screen)?.() ?? `#/${screen}`;
  if (visit && JSON.stringify(visit.game) === JSON.stringify(game)) return visit.link;
  const fields = parseFields(splitRoute(visit?.link ?? '').query);
  const line = listOf(fields.moves);
  const isSameGame = fields.game === game.game && fields.size === game.size;
  const sameStart =
    screen === 'analyse' && isSameGame && (fields.position ?? fields.fen) === game.fen;
  const within = sameStart && leadsTo(game.moves, line);
  const playedOn = sameStart && visit?.game.moves.length && leadsTo(visit.game.moves, game.moves);
  const stale = within || playedOn ? POSITION_FIELDS : [...POSITION_FIELDS, ...GAME_FIELDS];
  // Another game's settings may not suit this one.
  const kept = Object.entries(fields).filter(
    ([name]) => fields.game === game.game && !stale.includes(name),
  );
  return makeLink(screen, {
    ...(!visit && screen === 'compare' && againstStockfish(visits.analyse?.link)),
    ...Object.fromEntries(kept),
    ...situationFields({ ...game, moves: within ? line : game.moves }),
    ply: within ? game.moves.length : '',
  });
}
