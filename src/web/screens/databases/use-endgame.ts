import { useEffect, useMemo } from 'react';
import { KING, typeOf } from '../../../engine/chess/piece';
import { METRICS } from '../../../engine/databases/endgames/material';
import { whyNotInTables } from '../../../study/endgames/look-up';
import { menOfBoard, routeOfBoard } from '../../../study/endgames/table-view';
import { makeFen } from '../../../study/notation/fen';
import { boardOf, type GamePosition } from '../../../study/notation/line';
import { parseSquareName } from '../../../study/notation/names';
import { accept, type Parsed, refuse } from '../../../study/notation/parsed';
import { makeLink, parseGameLink } from '../../../study/views/link-fields';
import { noteVisit, useVisits } from '../../routing/visits';
import { complain, setFields, setNotice, useFields } from './view';

/** One of the longest mates with king and rook. */
const FIRST: GamePosition = { fen: '8/8/8/8/8/2k5/1R6/K7 w - - 0 1', moves: [] };

const NOT_YOURS =
  'This is an example. The tables hold up to four men, or five without pawns, so your position is not in them.';

function parseEndgame(fen: string, moves?: string): Parsed<GamePosition> {
  const game = parseGameLink(makeLink('', { fen, moves }).split('?')[1]);
  if (!game.ok) return game;
  const refusal = whyNotInTables(boardOf(game.value));
  return refusal ? refuse(refusal) : accept({ fen: game.value.fen, moves: game.value.moves });
}

/** A position that the tables do not hold is refused, and the one on show stays. */
export function showPosition(fen: string, more: Record<string, string | undefined> = {}): void {
  const game = parseEndgame(fen);
  setNotice(game.ok ? null : { kind: 'error', text: game.message });
  if (game.ok) setFields({ fen, moves: undefined, man: undefined, ply: undefined, ...more });
}

export function useEndgame() {
  const { fen, moves, man, ply, metric } = useFields();
  const read = useMemo(() => parseEndgame(fen ?? FIRST.fen, moves), [fen, moves]);
  useEffect(() => {
    const { game: brought } = useVisits.getState();
    if (!read.ok) complain(`This link could not be opened. ${read.message}`);
    // An example that was only looked at does not take the place of the user's own position.
    else if (fen) noteVisit('databases', '#/databases', read.value);
    else if (brought && !brought.game && whyNotInTables(boardOf(brought)))
      setNotice({ kind: 'info', text: NOT_YOURS });
  }, [read, fen]);
  return useMemo(() => {
    const game = read.ok ? read.value : FIRST;
    const board = boardOf(game);
    const men = menOfBoard(board);
    const chosen =
      men.find(({ square }) => square === parseSquareName(man ?? '')) ??
      men.findLast(({ piece }) => typeOf(piece) === KING && piece > KING) ??
      men[0];
    return {
      game,
      board,
      fen: makeFen(board),
      ending: routeOfBoard(board).ending,
      metric: METRICS.find((own) => own === metric) ?? 'mate',
      men,
      square: chosen.square,
      ply: /^\d+$/.test(ply ?? '') ? Number(ply) : undefined,
    };
  }, [read, man, ply, metric]);
}

export type Endgame = ReturnType<typeof useEndgame>;
