// The link of one view in a sequence.
import { ALGORITHM_IDS, ALGORITHMS } from '../../engine/search/algorithms';
import { makeFen } from '../notation/fen';
import { playMoves } from '../notation/line';
import { accept, type Parsed, quote, refuse, unwrap } from '../notation/parsed';
import { decodeField, parseFields, splitRoute } from '../notation/query';
import { parseGameLink, SCREEN_NAMES } from '../views/link-fields';
import { withoutEmbedFlag } from './embed';

const screenIn = (link: string): string | undefined =>
  /^#\/([a-z][a-z-]*)(?:[/?]|$)/.exec(link)?.[1];

/** A fragment can only ever lead within the app. A later version's screens pass too. */
export function isViewRoute(link: string): boolean {
  const screen = screenIn(link);
  return screen !== undefined && screen !== 'sequence' && !/\p{Cc}/u.test(link);
}

/** The route in a pasted link, which may come from any copy of the app. */
export function parseViewLink(text: string): Parsed<string> {
  const link = text.trim().replace(/^https?:\/\/[^#\s]*/i, '');
  if (screenIn(link) === 'sequence') return refuse('A sequence cannot be a view in another.');
  return isViewRoute(link) && Object.hasOwn(SCREEN_NAMES, screenIn(link) ?? '')
    ? accept(withoutEmbedFlag(link))
    : refuse(`${quote(text.trim())} is not a view of Plyscope. Use a link that Share gives.`);
}

/** A few words on where a link leads, such as `Learn · alpha-beta · step 3`. */
export function describeView(link: string): string {
  const { path, query } = splitRoute(link);
  const [, screen, ...pages] = path.split('/');
  const { algorithm, at, step } = parseFields(query);
  const search = ALGORITHM_IDS.find((id) => id === algorithm);
  return [
    screen.charAt(0).toUpperCase() + screen.slice(1),
    ...pages.map(decodeField),
    search && ALGORITHMS[search].name,
    at && `at ${at}`,
    step && `step ${step}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The position that a view shows, if its link holds one. */
export function fenOfView(link: string): string | null {
  const game = parseGameLink(splitRoute(link).query);
  if (!game.ok || game.value.game || game.value.fields.fen === undefined) return null;
  const { fen, moves, fields } = game.value;
  return makeFen(unwrap(playMoves(fen, moves.slice(0, Number(fields.ply ?? moves.length)))));
}
