// What the links of all screens share. Links are kept for ever: only add.
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { parsePosition } from '../notation/epd';
import { START_FEN } from '../notation/fen';
import { playMoves } from '../notation/line';
import { accept, type Parsed } from '../notation/parsed';
import type { SearchSettings } from './job';

export type Fields = Partial<Record<string, string>>;

export function parseFields(query: string): Fields {
  return Object.fromEntries(
    query.split('&').map((field) => {
      const [name, ...value] = field.split('=');
      return [name, decode(value.join('='))];
    }),
  );
}

/** A broken escape stays as it is, for the field's own reader to refuse by name. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text.replace(/\+/g, ' '));
  } catch {
    return text;
  }
}

export const listOf = (text: string | undefined): string[] => (text ? text.split(',') : []);

/** A position with the moves that led to it. */
export interface GamePosition {
  fen: string;
  moves: string[];
}

export function parseGameFields(fields: Fields): Parsed<GamePosition & { warnings: string[] }> {
  const position = parsePosition(fields.fen?.replace(/_/g, ' ') ?? START_FEN);
  if (!position.ok) return position;
  const { fen, warnings } = position.value;
  const moves = listOf(fields.moves);
  const played = playMoves(fen, moves);
  return played.ok ? accept({ fen, moves, warnings }) : played;
}

type FieldValues = Record<string, string | number | undefined>;

export function settingsFields({ off, ...rest }: SearchSettings): FieldValues {
  return { ...rest, off: off.length === TECHNIQUES.length ? 'all' : off.join() };
}

/** Empty fields are left out. */
export function makeLink(screen: string, fields: FieldValues): string {
  const query = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&');
  return `#/${screen}?${query.replace(/%2F/g, '/').replace(/%2C/g, ',')}`;
}
