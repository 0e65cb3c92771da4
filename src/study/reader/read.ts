// The one reader, behind the Position box, dropped files and every command.
import { legalMoves } from '../../engine/chess/movegen';
import { parsePosition, type ReadPosition } from '../notation/epd';
import { positionKey, START_FEN } from '../notation/fen';
import { playMoves, stepsOf } from '../notation/line';
import { makeSan } from '../notation/moves';
import { type Fix, type Refusal, unwrap } from '../notation/parsed';
import { describeGame, graft, mainLine } from '../notation/pgn/game';
import { parseGame } from '../notation/pgn/parse';
import { countLineBreaks } from './lines';
import { type LinkContent, parseLink } from './link';
import type { Entry, Offer, Piece, Reading } from './records';

const MOST_WARNINGS = 10;

/** Reads a piece that `Splitter` cut, or that an offer holds. */
export function readPiece(piece: Piece): Reading {
  if (piece.kind === 'game') return readGame(piece);
  if (piece.kind === 'link') return readLink(piece);
  if (piece.kind === 'position') return readPosition(piece);
  return { ok: false, fault: { line: piece.line, message: piece.text, offers: [] } };
}

const offersOf = (piece: Piece, fixes: Fix[]): Offer[] =>
  fixes.map(({ label, text, byHand = false }) => ({ label, byHand, piece: { ...piece, text } }));

function refused(piece: Piece, { message, fixes, offset = 0, inMoves }: Refusal): Reading {
  const line = piece.line + (piece.inOneLine ? 0 : countLineBreaks(piece.text.slice(0, offset)));
  return { ok: false, fault: { line, message, offers: offersOf(piece, fixes), inMoves } };
}

function loaded(
  piece: Piece,
  { fen, warnings, alternatives }: { fen: string; warnings: string[]; alternatives: Fix[] },
  rest: Partial<Entry>,
): Reading {
  const id = piece.id ?? rest.ops?.id;
  const more = warnings.length - MOST_WARNINGS;
  const entry: Entry = {
    line: piece.line,
    fen,
    start: fen,
    moves: [],
    ply: 0,
    game: null,
    ops: {},
    flipped: false,
    ...rest,
    id,
    title: [rest.title, id, piece.title].find(Boolean) ?? '',
    warnings:
      more > 1 ? [...warnings.slice(0, MOST_WARNINGS), `There are ${more} more.`] : warnings,
    offers: offersOf(piece, alternatives),
  };
  return { ok: true, entry };
}

function readGame(piece: Piece): Reading {
  const read = parseGame(piece.text);
  if (!read.ok) return refused(piece, read);
  const { game } = read.value;
  const moves = mainLine(game);
  const { title } = describeGame(game.tags);
  return loaded(piece, read.value, { game, start: game.start, moves, ply: moves.length, title });
}

function readPosition(piece: Piece): Reading {
  const read = parsePosition(piece.text);
  if (!read.ok) return refused(piece, read);
  const { fen, ops, warnings } = read.value;
  if (piece.isPuzzle) return readPuzzle(piece, read.value);
  const game = piece.moves ? gameThrough(fen, piece.moves, warnings) : {};
  return loaded(piece, read.value, { ops, ...game, fen });
}

function readPuzzle(piece: Piece, position: ReadPosition): Reading {
  const read = readGame({ ...piece, kind: 'game', text: `[FEN "${position.fen}"] ${piece.moves}` });
  if (!read.ok) return read;
  const { game, start, moves } = read.entry;
  const [{ fen }, answer] = stepsOf(start, moves.slice(0, 2));
  const board = unwrap(playMoves(fen, []));
  // As on Lichess, any mate in one will do.
  const bm = answer.san.endsWith('#')
    ? legalMoves(board)
        .map((move) => makeSan(board, move))
        .filter((san) => san.endsWith('#'))
    : [answer.san];
  return loaded(piece, position, { game, start, moves, fen, ply: 1, ops: { bm } });
}

/** Moves beside a position lead to it, as in a list of openings, pass it, or follow it, as in a puzzle. */
function gameThrough(fen: string, moves: string, warnings: string[]): Partial<Entry> {
  const leading = readGame({ kind: 'game', text: moves, line: 1 });
  if (leading.ok) {
    const { game, start, title, moves: line } = leading.entry;
    const leads = positionKey(leading.entry.fen) === positionKey(fen);
    // The FEN's own counters stand, so moves that disagree with them are no history.
    if (leads && leading.entry.fen !== fen) return {};
    const ply = leads ? line.length : stepsOf(start, line).findIndex((at) => at.fen === fen) + 1;
    if (leads || ply > 0) return { game, start, moves: line, ply, title };
  }
  const following = readGame({ kind: 'game', text: `[FEN "${fen}"] ${moves}`, line: 1 });
  if (following.ok && following.entry.start === fen)
    return { game: following.entry.game, moves: following.entry.moves };
  if (!following.ok)
    warnings.push(`The moves beside the FEN were left out. ${following.fault.message}`);
  return {};
}

function readLink(piece: Piece): Reading {
  const link = parseLink(piece.text);
  if (!link.ok) return refused(piece, link);
  const { ply, flipped, pgn } = link.value;
  const inner = readPiece({ ...piece, ...contentOf(link.value) });
  if (!inner.ok) return { ok: false, fault: { ...inner.fault, line: piece.line } };
  const entry = { ...inner.entry, flipped };
  const whole = pgn === undefined ? null : readGame({ ...piece, text: pgn });
  if (whole?.ok && whole.entry.game?.start === entry.start) {
    graft(whole.entry.game.tree, entry.moves);
    Object.assign(entry, { game: whole.entry.game, title: whole.entry.title });
  }
  if (ply === undefined || ply >= entry.ply) return { ok: true, entry };
  const shown = stepsOf(entry.start, entry.moves.slice(0, ply)).at(-1)?.fen ?? entry.start;
  return { ok: true, entry: { ...entry, ply, fen: shown } };
}

function contentOf({ fen, moves, ply }: LinkContent): Partial<Piece> {
  const movesFollow = ply !== undefined;
  if (fen === undefined) return { kind: 'game', text: moves };
  if (!moves || (!movesFollow && fen !== START_FEN)) return { kind: 'position', text: fen, moves };
  return { kind: 'game', text: `[FEN "${fen.replace(/["\\]/g, '')}"] ${moves}` };
}
