// Analysis links carry their position, so nothing is fetched.
import { START_FEN } from '../notation/fen';
import { LIMITS } from '../notation/limits';
import { accept, type Parsed, refuse } from '../notation/parsed';
import { variantNamed } from '../notation/pgn/tags';
import { makeCountText } from '../notation/quantities';
import { decodeField, parseFields } from '../notation/query';
import { unsupported } from '../notation/variants';

export interface LinkContent {
  fen?: string;
  /** Movetext, or a whole PGN. */
  moves?: string;
  /** For Plyscope's own links: the moves follow the FEN, and this many are played. */
  ply?: number;
  flipped: boolean;
}

const LICHESS_PATH =
  /\/(?:analysis|editor)\/(?:([a-z]{3,}(?:960)?)(?:\/|$)(?![pnbrqk\d]+\/(?:[^/]+\/){5}[^/]+$))?(.*)/i;

export function parseLink(link: string): Parsed<LinkContent> {
  if (link.length > LIMITS.linkCharacters)
    return refuse(
      `The link is longer than the limit of ${makeCountText(LIMITS.linkCharacters)} characters.`,
    );
  const own = /#\/(?:analyse|compare)\?(.*)/.exec(link);
  if (own) {
    const { fen = START_FEN, moves = '', ply, flip } = parseFields(own[1]);
    return accept({
      fen: spaced(fen),
      moves,
      ply: /^\d+$/.test(ply ?? '') ? Number(ply) : Infinity,
      flipped: flip === '1',
    });
  }

  // A # is a mate unless the number of a ply follows it.
  const [address, ...query] = link
    .replace(/#(?:\d+|last)?$/, '')
    .replace(/&amp;/g, '&')
    .split(/\?(?=\w+=)/);
  const fields = parseFields(query.join('?'));
  const [, kind = '', rest = ''] = (LICHESS_PATH.exec(address.replace(/%2F/gi, '/')) ?? []) as (
    string | undefined
  )[];
  const isLichess = /lichess\.org/i.test(address);
  const variant = variantNamed(fields.variant ?? (isLichess && kind !== 'pgn' ? kind : ''));
  if (variant) return refuse(unsupported(variant));

  const inPath = isLichess ? spaced(decodeField(rest)) : '';
  const fen = fields.fen ? spaced(fields.fen) : kind === 'pgn' ? '' : inPath;
  const moves = fields.pgn ?? fields.moveList ?? (kind === 'pgn' ? inPath : '');
  if (fen.trim() === '' && moves.trim() === '') return refuse(whyEmpty(address));
  const flipped = fields.color === 'black' || fields.flip === 'true';
  return accept({ fen: fen || undefined, moves: moves || undefined, flipped });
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
