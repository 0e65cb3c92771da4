// What the links of all screens share. Links are kept for ever: only add.
import { OPTIONS } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { boardGame, type GameId, type Situation, SMALL_GAMES } from '../games/games';
import { optionTexts, type SearchSettings } from '../jobs/job';
import { parsePosition } from '../notation/epd';
import { START_FEN } from '../notation/fen';
import { playMoves } from '../notation/line';
import { makeCountText } from '../notation/numbers';
import { accept, LIMITS, type Parsed, refuse } from '../notation/parsed';
import { type Fields, parseFields } from '../notation/query';
import { oneOf, parseWith } from '../notation/schemas';

/** The screens whose views have links, in the order of their tabs. */
export const SCREEN_NAMES = {
  analyse: 'Analyse',
  compare: 'Compare',
  learn: 'Learn',
  lab: 'Lab',
  databases: 'Databases',
};

export const listOf = (text: string | undefined): string[] => (text ? text.split(',') : []);

export const startFields = ({ game, size, fen }: Situation): FieldValues =>
  game ? { game, size, position: fen } : { fen };

export const situationFields = (situation: Situation): FieldValues => ({
  ...startFields(situation),
  moves: situation.moves.join(),
});

export function parseSmallGame(fields: Fields): Parsed<Situation & { game: GameId }> {
  const game = parseWith(oneOf('game', SMALL_GAMES), fields.game);
  if (!game.ok) return game;
  const { sizes } = boardGame(game.value);
  const place = {
    game: game.value,
    size: sizes && fields.size,
    fen: fields.position ?? 'start',
    moves: listOf(fields.moves),
  };
  const read = boardGame(game.value).read(place);
  return read.ok ? accept(place) : read;
}

/** The fields of a link's query, and the game that they hold. */
export function parseGameLink(
  query: string,
): Parsed<Situation & { fields: Fields; warnings: string[] }> {
  if (query.length > LIMITS.linkCharacters)
    return refuse(
      `It is longer than the limit of ${makeCountText(LIMITS.linkCharacters)} characters.`,
    );
  const fields = parseFields(query);
  if (fields.game && fields.game !== 'chess') {
    const place = parseSmallGame(fields);
    return place.ok ? accept({ ...place.value, fields, warnings: [] }) : place;
  }
  const position = parsePosition(fields.fen?.replace(/_/g, ' ') ?? START_FEN);
  if (!position.ok) return position;
  const { fen, warnings } = position.value;
  const moves = listOf(fields.moves);
  const played = playMoves(fen, moves);
  return played.ok ? accept({ fen, moves, fields, warnings }) : played;
}

type FieldValues = Record<string, string | number | readonly string[] | undefined>;

/** A link's fields as `parseSettings` takes them, with lists in place of their text. */
export const settingsIn = (fields: Fields): Record<string, unknown> => ({
  ...fields,
  ...Object.fromEntries(
    Object.entries(OPTIONS)
      .filter(([name, { kind }]) => kind === 'switches' && name in fields)
      .map(([name]) => [name, listOf(fields[name])]),
  ),
  options: fields.options
    ? Object.fromEntries(
        fields.options.split(';').map((text): [string, string] => {
          const [name, ...value] = text.split('=');
          return [name, value.join('=')];
        }),
      )
    : undefined,
});

export function settingsFields({ off, engine, ...rest }: SearchSettings): FieldValues {
  return {
    ...rest,
    engine: engine === 'builtin' ? '' : engine,
    options: optionTexts(rest).join(';'),
    off: off.length === TECHNIQUES.length ? 'all' : off.join(),
  };
}

/** Empty fields are left out. Chat and mail programs would end the link at a bare bracket. */
export function makeLink(screen: string, fields: FieldValues): string {
  const query = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&')
    .replace(/[()!*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `#/${screen}?${query.replace(/%2F/g, '/').replace(/%2C/g, ',')}`;
}
