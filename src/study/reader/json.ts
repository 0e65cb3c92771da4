// Games and positions in JSON: those of Lichess and Chess.com, Plyscope's own records, and any
// object with a `fen` or a `pgn`. No other shape is searched, since a FEN in it may mean anything.
import { quote } from '../notation/parsed';
import type { Tags } from '../notation/pgn/game';
import { variantNamed } from '../notation/pgn/tags';
import type { LineCursor } from './lines';
import type { Piece } from './records';
import { boardIn, HEAD, startsGame } from './shapes';

/** A key tells an object from a PGN comment. */
export const JSON_START = /^[[\s]*\{\s*"[^"\n]*"\s*:|^\[+ ?"/;
/** Strings, brackets, and an object that follows no comma, as when the line above is cut short. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]|\n(?=\{)(?<![,:[]\s+)/g;
/** Strings, and between them what people and Python write though JSON forbids it. */
const LOOSE = /"[^"\\]*(?:\\.[^"\\]*)*"|,(?=\s*[\]}])|NaN|-?Infinity/g;
const LIST_KEYS = ['games', 'positions', 'puzzles', 'fens', 'data'];
/** Records of ours whose positions lie deeper. */
const NESTED_TYPES = ['tasks', 'row', 'book'];
const LICHESS_DRAWS = ['draw', 'stalemate', 'outoftime', 'timeout', 'insufficientMaterialClaim'];

type Json = Partial<Record<string, unknown>>;

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** The text or the number at a path such as `user.name`. */
function textAt(json: unknown, path: string): string | undefined {
  const value = path.split('.').reduce((at, key) => (isObject(at) ? at[key] : undefined), json);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Cuts the JSON value at the cursor, however it is laid out, and moves past it. */
export function jsonPieces(cursor: LineCursor): Piece[] {
  const { text, offset, line } = cursor;
  const open: number[] = [];
  /** The line on which each object and array starts, in the order in which they end. */
  const starts: number[] = [];
  TOKEN.lastIndex = offset;
  do {
    const token = TOKEN.exec(text)?.[0];
    cursor.moveTo(token ? TOKEN.lastIndex : text.length);
    if (!token || token === '\n') break;
    if (token === '{' || token === '[') open.push(cursor.line);
    else if (token === '}' || token === ']') starts.push(open.pop() ?? line);
  } while (open.length > 0);

  const lines = new Map<unknown, number>();
  const cut = (value: unknown, outerLine: number): Piece[] => {
    const ownLine = lines.get(value) ?? outerLine;
    const record = recordIn(value);
    const list = record ? [] : listIn(value);
    if (list.length > 0) return list.flatMap((item) => cut(item, ownLine));
    return [{ ...(record ?? { kind: 'refusal', text: whyUnknown(value) }), line: ownLine }];
  };
  try {
    const strict = text
      .slice(offset, cursor.offset)
      .replace(LOOSE, (found) => (found.startsWith('"') ? found : found === ',' ? '' : 'null'));
    const json: unknown = JSON.parse(strict, (_, value: unknown) => {
      if (isObject(value)) lines.set(value, starts[lines.size]);
      return value;
    });
    return cut(json, line);
  } catch {
    return [{ kind: 'refusal', text: 'This JSON is damaged or cut short.', line }];
  }
}

function listIn(value: unknown): unknown[] {
  if (Array.isArray(value) || !isObject(value)) return Array.isArray(value) ? value : [];
  const withFen = (inner: unknown): unknown[] =>
    !isObject(inner) ? [] : inner.fen ? [inner] : Object.values(inner).flatMap(withFen);
  if (NESTED_TYPES.includes(textAt(value, 'type') ?? '')) return withFen(value);
  return LIST_KEYS.map((key) => value[key]).find(Array.isArray) ?? [];
}

function whyUnknown(value: unknown): string {
  const isEmpty = Array.isArray(isObject(value) ? (value.games ?? value) : null);
  if (isEmpty) return 'This JSON list is empty.';
  const type = textAt(value, 'type');
  if (type) return `This JSON record, of type ${quote(type)}, has no fen and no pgn.`;
  const what = isObject(value) ? Object.keys(value).join(', ') : String(value);
  return `This is JSON of an unknown shape, with ${quote(what)}. Plyscope reads games from Lichess and Chess.com, and objects with a fen or a pgn.`;
}

function recordIn(value: unknown): Omit<Piece, 'line'> | null {
  if (typeof value === 'string') {
    if (boardIn(value) === 0) return { kind: 'position', text: value };
    return startsGame(value.slice(0, HEAD)) ? { kind: 'game', text: value } : null;
  }
  if (!isObject(value)) return null;
  const id = textAt(value, 'id');
  const fen = textAt(value, 'fen') ?? textAt(value, 'FEN') ?? textAt(value, 'epd');
  const moves = [value.pgn, value.moves].find((text) => typeof text === 'string');
  const tags = lichessTags(value) ?? chessComTags(value);
  if (tags && (moves !== undefined || variantNamed(tags.Variant ?? ''))) {
    // The tags of a `pgn` come later, and so overrule these.
    const pairs = Object.entries(tags).map(([name, text]) =>
      text ? `[${name} ${JSON.stringify(text)}] ` : '',
    );
    return { kind: 'game', text: pairs.join('') + (moves ?? ''), id, inOneLine: true };
  }
  if (fen !== undefined) return { kind: 'position', text: fen, moves, id };
  return moves ? { kind: 'game', text: moves, id, inOneLine: true } : null;
}

function lichessTags(game: Json): Tags | null {
  if (!isObject(game.players) || !isObject(game.players.white)) return null;
  const at = (path: string) => textAt(game, path);
  const [White, Black] = ['players.white', 'players.black'].map((side) => {
    const level = at(`${side}.aiLevel`);
    const name = at(`${side}.user.name`) ?? at(`${side}.name`) ?? at(`${side}.userId`);
    return name ?? (level ? `Lichess AI level ${level}` : 'Anonymous');
  });
  const unwon = LICHESS_DRAWS.includes(at('status') ?? '') ? '1/2-1/2' : '*';
  const day = new Date(Number(at('createdAt'))).toJSON() as string | null;
  return {
    Event: at('speed') && `${game.rated ? 'Rated' : 'Casual'} ${at('speed')} game`,
    Site: at('id') && `https://lichess.org/${at('id')}`,
    Date: day?.slice(0, 10).replaceAll('-', '.'),
    White,
    Black,
    Result: game.winner === 'white' ? '1-0' : game.winner === 'black' ? '0-1' : unwon,
    WhiteElo: at('players.white.rating'),
    BlackElo: at('players.black.rating'),
    ECO: at('opening.eco'),
    Opening: at('opening.name'),
    Variant: at('variant.key') ?? at('variant'),
    FEN: at('initialFen'),
  };
}

function chessComTags(game: Json): Tags | null {
  const at = (path: string) => textAt(game, path);
  if (!at('rules') && !at('white.username')) return null;
  return {
    White: at('white.username'),
    Black: at('black.username'),
    Result: at('white.result') === 'win' ? '1-0' : at('black.result') === 'win' ? '0-1' : '',
    Variant: at('rules')?.replace(/^chess$/, ''),
  };
}
