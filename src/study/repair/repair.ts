// Mends a damaged game score, and says what it changed, how surely, and why the other readings fail.
import { Box, transform } from 'chessops/pgn';
import type { Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { NO_MOVE } from '../../engine/game/game';
import { prepareEvaluation } from '../jobs/evaluations';
import { makeFen } from '../notation/fen';
import { boardOf, moveNumberOf } from '../notation/line';
import { isMoveText, movesFitting, movesFittingAnyCase } from '../notation/move-text';
import { makeSan, makeUci } from '../notation/moves';
import { makeCountText } from '../notation/numbers';
import { accept, type Parsed, refuse } from '../notation/parsed';
import { type Game, type GameMove, mainLine } from '../notation/pgn/game';
import { parseGame } from '../notation/pgn/parse';
import { Scanner } from '../notation/pgn/scanner';
import { readTags } from '../notation/pgn/tags';
import { type Candidate, candidatesFor } from './candidates';
import { type Change, describeChance, describeChange } from './changes';
import { type Beam, Lattice, type State, type Step, Walker } from './lattice';
import { headingOf, parseScoreText, type ScoreText } from './score-text';
import { Spellings } from './spellings';
import { weigh, type Weighed } from './weighing';

export interface Repair {
  game: Game;
  /** The main line. */
  moves: string[];
  changes: Change[];
  /** What else was mended or left out, as sentences. */
  remarks: string[];
}

/** Characters of moves and numbers: some 500 moves. */
const LONGEST_SCORE = 6000;
const CERTAIN = 0.99;
/** A long game gets a narrower beam, and so takes no longer. */
const beamFor = ({ length }: string): Beam => ({
  margin: 13,
  width: Math.max(40, Math.min(100, 50_000 / length)),
});
/** A reading that costs more than this for each character, and the allowance, is an invention. */
const DEAREST = { perCharacter: 0.8, allowance: 12 };

const lost = (board: Board) =>
  refuse(
    `It cannot be mended: from about move ${board.fullmoves}, too little of the text fits any legal moves.`,
  );

/** A game from a set position may be numbered as its writer likes. */
function firstCount({ fullmoves, side }: Board, text: string, isSetUp: boolean): number {
  const written = isSetUp ? /^[1-9]\d{0,2}(?=\.)/.exec(text) : null;
  return 2 * (Number(written?.[0] ?? fullmoves) - 1) + side;
}

/** A sound game is returned as it is. `chosen` are moves that the user has settled, by ply from 1. */
export async function repairGame(
  text: string,
  chosen: Record<number, string> = {},
): Promise<Parsed<Repair>> {
  const heading = headingOf(text);
  const pgn = text.slice(heading.length);
  const read = parseGame(pgn);
  if (read.ok)
    return accept({
      game: read.value.game,
      moves: mainLine(read.value.game),
      changes: [],
      remarks: read.value.warnings,
    });
  const scanner = new Scanner(pgn);
  const head = readTags(scanner, pgn);
  if (!read.inMoves || !head.ok) return read;
  const tags = pgn.slice(0, scanner.end);
  const score = parseScoreText(pgn.slice(tags.length), LONGEST_SCORE);
  if (!score)
    return refuse(
      `It cannot be mended: its moves are longer than the limit of ${makeCountText(LONGEST_SCORE)} characters.`,
    );

  await prepareEvaluation('learned');
  const start = { fen: makeFen(head.value.board), moves: [] };
  const [walker, spellings] = [new Walker(boardOf(start)), new Spellings(score.moves)];
  const count = firstCount(walker.board, score.moves, 'FEN' in head.value.tags);
  const first: State = {
    at: 0,
    ply: 0,
    count,
    cost: 0,
    order: 0,
    steps: [],
    parent: null,
    move: NO_MOVE,
  };
  const settled = new Map(Object.entries(chosen).map(([ply, move]) => [Number(ply) - 1, move]));
  const { states, lostAt } = new Lattice(walker, spellings, beamFor(score.moves), settled, first);
  const weighed = lostAt ? null : weigh(states, spellings, walker);
  const cost = weighed?.path.at(-1)?.to.cost ?? Infinity;
  if (
    !weighed?.chances.length ||
    cost > DEAREST.allowance + DEAREST.perCharacter * score.moves.length
  ) {
    walker.goTo(lostAt ?? first);
    return lost(walker.board);
  }

  const { movetext, changes, remarks } = writeOut(boardOf(start), score, spellings, weighed);
  const mended = parseGame(`${tags}\n\n${movetext}`);
  if (!mended.ok) return mended;
  const { game, warnings } = mended.value;
  return accept({ game, moves: mainLine(game), changes, remarks: [...remarks, ...warnings] });
}

function readsAs(board: Board, word: string, move: number, smallLetters: boolean): boolean {
  const fitting = (smallLetters ? movesFittingAnyCase : movesFitting)(board, word);
  return fitting.length === 1 && fitting[0] === move;
}

/** The mended moves as text, with the comments and variations where they stood. */
function writeOut(board: Board, score: ScoreText, spellings: Spellings, weighed: Weighed) {
  const { path, chances, strays, result } = weighed;
  const asides = [...score.asides];
  const asidesTo = (at: number): string[] =>
    asides.splice(0, asides.findLastIndex((aside) => aside.at <= at) + 1).map(({ text }) => text);
  const words = asidesTo(0);
  const changes: Change[] = [];
  let numbers = 0;
  const line = path.filter(({ move }) => move !== NO_MOVE).map(({ move }) => move);
  for (const step of path) {
    const { from, to, move, start } = step;
    const was = score.moves.slice(start, to.at).trim();
    const written = score.moves.slice(from.at, start).trim();
    if (written !== '' && !new RegExp(`^${board.fullmoves}[. ]*$`).test(written)) numbers++;
    // A wrong guess at a missing move can make a sound one look wrong.
    const isAfterGap = changes.some((own) => own.was === '');
    const change = (now: string | null, san: string, chance = 0, candidates: Candidate[] = []) =>
      changes.push({
        ply: from.ply + 1,
        number: moveNumberOf(board),
        was,
        now,
        san,
        chance,
        certain: chance >= CERTAIN && was !== '' && !(isAfterGap && now && isMoveText(was)),
        candidates,
      });
    if (move === NO_MOVE) {
      if (spellings.isRemark(start)) words.push(was);
      else change(null, '', strays.get(start));
    } else {
      const san = makeSan(board, move);
      if (!readsAs(board, was, move, spellings.habits.smallLetters))
        change(
          makeUci(move),
          san,
          chances[from.ply].get(move),
          rivalsOf(board, step, line, spellings, chances[from.ply]),
        );
      words.push(
        `${board.fullmoves}${board.side === 0 ? '.' : '...'} ${san}${readsAs(board, was, move, false) ? (/[!?]+$/.exec(was)?.[0] ?? '') : ''}`,
      );
      board.play(move);
    }
    words.push(...asidesTo(to.at));
  }
  const ending = score.moves.slice(path.at(-1)?.to.at).trim();
  const remarks = [
    numbers > 0 &&
      `${numbers === 1 ? 'One move number was' : `${numbers} move numbers were`} put right.`,
    ending !== result && `The result “${ending}” was read as ${result}.`,
  ].filter((remark) => remark !== false);
  return { movetext: [...words, ...asidesTo(Infinity), result].join(' '), changes, remarks };
}

function rivalsOf(
  board: Board,
  { from, to, start }: Step,
  line: number[],
  spellings: Spellings,
  chances: Map<number, number>,
): Candidate[] {
  const legal = legalMoves(board);
  const costOf = (move: number): number =>
    start === to.at
      ? 0
      : (spellings.move(start, board, move, legal).find(({ end }) => end === to.at)?.cost ??
        Infinity);
  return candidatesFor(
    board,
    line.slice(from.ply),
    from.ply + 1,
    legal.map((move) => ({ move, cost: costOf(move), chance: chances.get(move) ?? 0 })),
  );
}

/** The mended game, with each change in a comment. */
export function annotated({ game, changes }: Repair): Game {
  const nodes = [...game.tree.mainlineNodes()];
  const notes = new Map<GameMove, string[]>();
  for (const change of changes) {
    const { data } = nodes[Math.min(change.ply, nodes.length) - 1];
    const note = `Mended: ${describeChange(change)} (${describeChance(change)}).`;
    notes.set(data, [...(notes.get(data) ?? data.comments ?? []), note]);
  }
  const tree = transform(game.tree, new Box(null), (_, move) => ({
    ...move,
    comments: notes.get(move) ?? move.comments,
  }));
  return { ...game, tree };
}
