// Alpha-beta for chess in max/min form, where White is Max. It prints a Plyscope trace:
//   npx tsx chess-trace.ts FEN DEPTH > search.jsonl
import { Chess, makeUci, type NormalMove, SquareSet } from 'chessops';
import { parseFen } from 'chessops/fen';

const WORTH = { pawn: 100, knight: 300, bishop: 310, rook: 500, queen: 900, king: 0 };
const MATE = 100_000;

// An infinite edge of the window comes out as null, which a trace allows.
const trace = (type: string, fields: object) => console.log(JSON.stringify({ type, ...fields }));

function leave(value: number): number {
  trace('leave', { value });
  return value;
}

/** Material, and a little for each man near the centre. */
function evaluate({ board }: Chess): number {
  let total = 0;
  for (const [square, { role, color }] of board) {
    const central = 7 - Math.abs((square & 7) - 3.5) - Math.abs((square >> 3) - 3.5);
    total += (color === 'white' ? 1 : -1) * (WORTH[role] + central);
  }
  return total;
}

function movesOf(position: Chess): NormalMove[] {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to): NormalMove[] =>
      position.board.pawn.has(from) && SquareSet.backranks().has(to)
        ? (['queen', 'rook', 'bishop', 'knight'] as const).map((promotion) => ({
            from,
            to,
            promotion,
          }))
        : [{ from, to }],
    ),
  );
}

function search(
  position: Chess,
  depth: number,
  alpha: number,
  beta: number,
  move?: string,
): number {
  const isMax = position.turn === 'white';
  trace('enter', { move, alpha, beta, depth, player: isMax ? 'max' : 'min' });
  if (depth === 0) return leave(evaluate(position));
  const moves = movesOf(position);
  if (moves.length === 0) return leave(position.isCheck() ? (isMax ? -MATE : MATE) : 0);

  let best = isMax ? -Infinity : Infinity;
  for (const next of moves) {
    const child = position.clone();
    child.play(next);
    const value = search(child, depth - 1, alpha, beta, makeUci(next));
    best = isMax ? Math.max(best, value) : Math.min(best, value);
    if (isMax) alpha = Math.max(alpha, best);
    else beta = Math.min(beta, best);
    if (alpha >= beta) break;
  }
  return leave(best);
}

const [fen, depth] = process.argv.slice(2);
trace('trace', { version: 1, form: 'minimax', cut: 'equal', name: 'Chess', fen });
search(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), Number(depth), -Infinity, Infinity);
