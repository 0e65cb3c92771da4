"""Alpha-beta for Connect Four on a 5 by 4 board, in negamax form, with scouts and a table.

It prints a Plyscope trace:  python3 connect4_trace.py MOVES DEPTH > search.jsonl
MOVES are the columns played so far, such as 332, or "" for none.
"""
import json
import sys

COLUMNS, ROWS, WIN, INF = 5, 4, 1000, float("inf")
LINES = [
    [(c + i * dc, r + i * dr) for i in range(4)]
    for c in range(COLUMNS)
    for r in range(ROWS)
    for dc, dr in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if c + 3 * dc < COLUMNS and 0 <= r + 3 * dr < ROWS
]
table = {}


def trace(kind, **fields):
    print(json.dumps({"type": kind, **fields}))


def leave(value, reason=None):
    trace("leave", value=value, reason=reason)
    return value


def play(board, column, side):
    return board[:column] + (board[column] + side,) + board[column + 1 :]


def evaluate(board, side):
    """For the side to move. A line counts for the only side that has discs in it."""
    total = 0
    for line in LINES:
        discs = [board[c][r] for c, r in line if r < len(board[c])]
        if len(set(discs)) == 1:
            if len(discs) == 4:
                return -WIN
            total += len(discs) ** 2 * (1 if discs[0] == side else -1)
    return total


def search(board, side, depth, alpha, beta, move=None):
    moves = [c for c in (2, 1, 3, 0, 4) if len(board[c]) < ROWS]
    trace("enter", move=move, alpha=alpha, beta=beta, depth=depth, moves=len(moves), key="/".join(board))
    value = evaluate(board, side)
    if depth == 0 or value == -WIN or not moves:
        return leave(value)
    if board in table:
        bound, value = table[board]
        if bound == "exact" or (value >= beta if bound == "lower" else value <= alpha):
            return leave(value, "table")

    best, first_alpha = -INF, alpha
    for column in moves:
        child = (play(board, column, side), "o" if side == "x" else "x", depth - 1)
        is_scout = column != moves[0] and depth > 3
        if is_scout:
            value = -search(*child, -alpha - 1, -alpha, column + 1)
        if not is_scout or alpha < value < beta:
            value = -search(*child, -beta, -alpha, column + 1)
        best = max(best, value)
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    table[board] = ("lower" if best >= beta else "upper" if best <= first_alpha else "exact", best)
    return leave(best)


start = ("",) * COLUMNS
for ply, digit in enumerate(sys.argv[1]):
    start = play(start, int(digit) - 1, "xo"[ply % 2])
trace("trace", version=1, form="negamax", cut="equal", name="Connect Four")
search(start, "xo"[len(sys.argv[1]) % 2], int(sys.argv[2]), -INF, INF)
