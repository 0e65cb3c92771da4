// Analysis links carry their position, so nothing is fetched.
import { START_FEN } from '../notation/fen';
import { makeCountText } from '../notation/numbers';
import { accept, LIMITS, type Parsed, refuse } from '../notation/parsed';
import { isOrdinaryArray, variantNamed } from '../notation/pgn/tags';
import { unsupported } from '../notation/playable';
import { decodeField, parseFields } from '../notation/query';
import { boardIn } from './shapes';

export interface LinkContent {
  fen?: string;
  /** Movetext, or a whole PGN. */
  moves?: string;
  /** For Plyscope's own links: the moves follow the FEN, and this many are played. */
  ply?: number;
  /** For Plyscope's own links: the whole game, of which the moves are a line. */
  pgn?: string;
  flipped: boolean;
}

const OWN_QUERY = /#\/(?:analyse|compare)\?(.*)/;
const LICHESS_PATH = /lichess\.org\/(?:.*?\/)?(?:analysis|editor)\/(.*)/i;
const FIRST_WORD = /^([a-z]{3,}(?:960)?)(?:\/|$)(.*)/i;
const RANK_OF_MEN = /^[pnbrqk]+$/i;
/** A # within moves is a mate. */
const FRAGMENT = /#(?:\d+|[a-z]+)?$|\?$/;
const START_OF_QUERY = /\?(?=\w+=)/;
const ADDRESS = /https?:\/\/[^\s<>"”]+/g;
const PUNCTUATION_AT_END = /[.,;)\]]{1,3}$/;

/** The links of a line that starts with one. A link typed by hand may hold spaces. */
export const splitLinks = (line: string): string[] =>
  line.split(/\s(?=https?:\/\/)/).map((link) => link.trim().replace(/[.,;]$/, ''));

/** The links within a sentence that hold a position. One that follows a FEN is only its source. */
export function linksWithin(line: string): string[] {
  const first = line.search(ADDRESS);
  if (first < 0 || boardIn(line.slice(0, first)) >= 0) return [];
  const links = Array.from(line.matchAll(ADDRESS), ([link]) =>
    link.replace(PUNCTUATION_AT_END, ''),
  );
  return links.filter((link) => parseLink(link).ok);
}

export function parseLink(link: string): Parsed<LinkContent> {
  if (link.length > LIMITS.linkCharacters)
    return refuse(
      `The link is longer than the limit of ${makeCountText(LIMITS.linkCharacters)} characters.`,
    );
  const own = OWN_QUERY.exec(link);
  return own ? accept(ownContent(own[1])) : parseOutsideLink(link);
}

function ownContent(query: string): LinkContent {
  const { fen = START_FEN, moves = '', ply = '', flip, pgn } = parseFields(query);
  const played = /^\d+$/.test(ply) ? Number(ply) : Infinity;
  return { fen: spaced(fen), moves, ply: played, pgn, flipped: flip === '1' };
}

function parseOutsideLink(link: string): Parsed<LinkContent> {
  const [address, ...query] = unescaped(link).replace(FRAGMENT, '').split(START_OF_QUERY);
  const fields = parseFields(query.join('?'));
  const inPath = lichessContent(address);
  const variant = variantNamed(fields.variant ?? inPath.variant ?? '');
  const fen = fields.fen ? spaced(fields.fen) : (inPath.fen ?? '');
  if (variant && !isOrdinaryArray(variant, fen)) return refuse(unsupported(variant));
  const moves = fields.pgn ?? fields.moveList ?? inPath.moves ?? '';
  if (fen.trim() === '' && moves.trim() === '') return refuse(whyEmpty(address));
  const flipped = fields.color === 'black' || fields.flip === 'true';
  return accept({ fen: fen || undefined, moves: moves || undefined, flipped });
}

/** Undoes the second escaping that a web page or a mail program adds. */
const unescaped = (link: string): string =>
  link.replaceAll('&amp;', '&').replace(/%25(?=2[0F])/gi, '%');

/** The path goes on with `pgn/` and moves, or with a FEN, perhaps after the name of a variant. */
function lichessContent(address: string): { variant?: string; fen?: string; moves?: string } {
  const path = spaced(decodeField(LICHESS_PATH.exec(address)?.[1] ?? '')).replace(/\n/g, ' ');
  const [, word = '', rest = ''] = FIRST_WORD.exec(path) ?? [];
  if (word === 'pgn') return { moves: rest };
  return word === '' || RANK_OF_MEN.test(word) ? { fen: path } : { variant: word, fen: rest };
}

const spaced = (text: string): string => text.replace(/_/g, ' ');

function whyEmpty(address: string): string {
  const advice = /lichess\.org/i.test(address)
    ? 'On Lichess, open Share & export, copy the PGN or the FEN, and paste that.'
    : /chess\.com/i.test(address)
      ? 'On Chess.com, open Share, copy the PGN or the FEN, and paste that.'
      : 'Copy the PGN or the FEN from that page, and paste that.';
  return `This link holds no position, and Plyscope fetches nothing. ${advice}`;
}
