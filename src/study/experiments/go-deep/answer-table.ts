// Answers as a table of position, depth, move and score: written by us, or by any other program.
import { countMoves } from '../../../engine/chess/movegen';
import { tabulate } from '../../figures/plot';
import type { DataTable } from '../../notation/csv';
import { parsePosition } from '../../notation/epd';
import { boardOf } from '../../notation/line';
import { parseNumberCells } from '../../notation/numbers';
import { accept, type Parsed, quote, refuse } from '../../notation/parsed';
import { type Score, scoreCell } from '../../notation/score';
import { tableUnder } from '../../reader/table-headed';
import { RESULTS } from '../../sets/choose-positions';
import { type Answers, type Dataset, observe } from './observations';

const MOST_DEPTH = 250;
const COLUMNS = {
  position: /^(?:position|fen|pos)\b/,
  depth: /^(?:depth|ply|plies)\b/,
  move: /^(?:best ?)?move\b/,
  score: /^(?:score|eval(?:uation)?|cp|centipawns)\b/,
};
const MATE = /^([+\-−]?)(?:#|m|mate(?: in)?) ?([+\-−]?)(\d{1,3})$/i;
const NO_VALUE = /^(?:|-|–|n\/?a|null|nan|none)$/i;

export function answerTable({ observations }: Dataset): DataTable {
  const answers = observations.flatMap((own) =>
    own.moves.flatMap((move, i) => (move ? [{ own, move, i, score: own.scores[i] }] : [])),
  );
  return tabulate(answers, {
    position: ({ own }) => own.fen ?? own.id ?? '',
    depth: ({ i }) => i + 1,
    move: ({ move }) => move,
    score: ({ score }) => score && scoreCell(score),
    nodes: ({ own, i }) => own.nodes?.[i],
    id: ({ own }) => own.id,
    set: ({ own }) => own.set,
    game: ({ own }) => own.game,
    result: ({ own }) => own.result,
    dm: ({ own }) => own.mate,
    ending: ({ own }) => own.ending,
  });
}

/** Moves are only compared with each other, so any notation will do. */
const plainMove = (text: string): string =>
  /^([a-h][1-8]){2}[qrbn]?$/i.test(text) ? text.toLowerCase() : text.replace(/[+#!?]+$/, '');

function startAnswers(position: string, cell: (name: string) => string, set: string): Answers {
  const read = position.includes('/') ? parsePosition(position) : null;
  const fen = read?.ok ? read.value.fen : null;
  const count = (name: string): number | undefined =>
    /^-?\d+$/.test(cell(name)) ? Number(cell(name)) : undefined;
  return {
    fen,
    id: cell('id') || (fen ? undefined : position),
    set: cell('set') || set,
    game: count('game'),
    mate: count('dm'),
    result: RESULTS.find((result) => result === cell('result')),
    legalMoves: fen ? countMoves(boardOf({ fen, moves: [] })) : null,
    moves: [],
    scores: [],
  };
}

export interface ReadAnswers {
  dataset: Dataset;
  /** Rows that were refused. The rest are in the dataset. */
  faults: { line: number; message: string }[];
  remarks: string[];
}

export function parseAnswerTable(text: string, name: string): Parsed<ReadAnswers> {
  const table = tableUnder(text, COLUMNS);
  if (!table.ok)
    return refuse(
      `It is not a run file, nor a table of position, depth, move and score. ${table.message}`,
    );
  const { rows, delimiter } = table.value;
  const numbers = parseNumberCells(
    rows.map(({ cell }) => cell('score')),
    delimiter === ';' ? ',' : '.',
  );
  const positions = new Map<string, Answers>();
  const faults: ReadAnswers['faults'] = [];

  // One position may be spelt in several ways.
  const spellings = new Map<string, Answers>();
  const answersTo = (position: string, cell: (name: string) => string): Answers => {
    const own = spellings.get(position) ?? startAnswers(position, cell, name);
    const answers = positions.get(own.fen ?? position) ?? own;
    positions.set(own.fen ?? position, answers);
    spellings.set(position, answers);
    return answers;
  };

  const take = (cell: (name: string) => string, centipawns: number): string | null => {
    const [position, move] = [cell('position'), plainMove(cell('move'))];
    const mate = MATE.exec(cell('score'));
    const depth = /^\d+(?:[.,]0*|[.,]?\d*e\+?\d+)?$/i.test(cell('depth'))
      ? Number(cell('depth').replace(',', '.'))
      : 0;
    if (position === '') return 'The position is empty.';
    if (!Number.isInteger(depth) || depth < 1 || depth > MOST_DEPTH)
      return `The depth must be a whole number from 1 to ${MOST_DEPTH}, not ${quote(cell('depth'))}.`;
    if (!mate && Number.isNaN(centipawns) && !NO_VALUE.test(cell('score')))
      return `The score must be in centipawns, or a mate such as #3, not ${quote(cell('score'))}.`;
    if (NO_VALUE.test(move)) return 'The move is empty.';
    const score: Score | null = mate
      ? { mate: Number(mate[3]) * (/[-−]/.test(mate[1] + mate[2]) ? -1 : 1) }
      : Number.isNaN(centipawns)
        ? null
        : { cp: centipawns };
    const answers = answersTo(position, cell);
    for (const list of [answers.moves, answers.scores]) while (list.length < depth) list.push(null);
    const earlier = answers.moves[depth - 1];
    if (
      earlier &&
      (earlier !== move || JSON.stringify(answers.scores[depth - 1]) !== JSON.stringify(score))
    )
      return `This position already has another answer at depth ${depth}. The first one stands.`;
    [answers.moves[depth - 1], answers.scores[depth - 1]] = [move, score];
    return null;
  };
  rows.forEach(({ line, cell }, i) => {
    const message = take(cell, numbers.values[i]);
    if (message) faults.push({ line, message });
  });
  if (positions.size === 0)
    return refuse(
      faults.length > 0
        ? `No row could be read. Line ${faults[0].line}: ${faults[0].message}`
        : 'The table has no rows.',
    );

  const observations = Array.from(positions.values(), observe);
  const given = numbers.values.filter(Number.isFinite);
  const inPawns = given.every((value) => Math.abs(value) < 15) && !given.every(Number.isInteger);
  return accept({
    dataset: {
      name,
      searchedBy: `the table ${name}`,
      depth: observations.reduce((most, { moves }) => Math.max(most, moves.length), 0),
      observations,
    },
    faults,
    remarks: [
      ...numbers.remarks,
      ...(inPawns ? ['The scores look like pawns, but were read as centipawns.'] : []),
    ],
  });
}
