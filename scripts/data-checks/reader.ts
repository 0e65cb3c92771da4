// `plyscope positions` on outside files, with chess.js as the judge of games.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Chess } from 'chess.js';
import { dataLines, dataPath } from '../outside-data';
import { CLI } from '../served-app';
import { check } from '../tally';

interface Printed {
  type: string;
  fen: string;
  warnings: string[];
  ops?: object;
  ply?: number;
  tags?: Partial<Record<string, string>>;
  message: string;
}

function positionsOf(input: string, stdin?: string) {
  const { stdout, status } = spawnSync(process.execPath, [CLI, 'positions', input, '--json'], {
    input: stdin,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const records = stdout.split('\n').flatMap((line) => (line ? (JSON.parse(line) as Printed) : []));
  const ofType = (type: string) => records.filter((record) => record.type === type);
  return { positions: ofType('position'), errors: ofType('error'), status };
}

interface InputCase {
  id: string;
  input: string;
  outcome: string;
  fens: string[];
  ops?: object[];
}

function checkCases(): void {
  const cases = JSON.parse(readFileSync(dataPath('input-cases.json'), 'utf8')) as InputCase[];
  const wrong = cases.filter(({ input, outcome, fens, ops }) => {
    const { positions, errors, status } = positionsOf('-', input);
    const warned = positions.some(({ warnings }) => warnings.length > 0);
    const got = errors.length > 0 ? 'reject' : warned ? 'load-with-warning' : 'load';
    return !isDeepStrictEqual(
      [got, status, positions.map(({ fen }) => fen), ops && positions.map((read) => read.ops)],
      [outcome, outcome === 'reject' ? 1 : 0, fens, ops],
    );
  });
  check(
    'input cases',
    wrong.map(({ id }) => id),
    cases.length,
  );
}

function lastFen(pgn: string): string {
  const game = new Chess();
  game.loadPgn(pgn);
  return game.fen();
}

/** How each record's FEN must start. */
function expectedIn(file: string): string[] | null {
  const cells = (column: number) =>
    dataLines(file)
      .slice(1)
      .map((line) => line.split('\t')[column]);
  if (file.endsWith('.epd')) return dataLines(file).map((line) => line.split(' ', 2).join(' '));
  if (file.endsWith('.pgn'))
    return readFileSync(dataPath(file), 'utf8')
      .split(/^(?=\[Event )/m)
      .map(lastFen);
  if (file === 'openings.tsv') return cells(2).map(lastFen);
  if (file === 'endgame-samples.tsv') return cells(0);
  return null;
}

function checkWhole(file: string, expected: string[]): void {
  const { positions, errors } = positionsOf(dataPath(file));
  const wrong = expected.filter((start, i) => !positions.at(i)?.fen.startsWith(start));
  const extra = positions.slice(expected.length).map(({ fen }) => fen);
  check(
    `${file} loads whole`,
    [...wrong, ...extra, ...errors.map(({ message }) => message)],
    expected.length,
  );
}

/** By file: the records that load, those refused, and the cause. */
const MESSY: Record<string, [number, number, RegExp?]> = {
  'anastasian-lewis.pgn': [0, 1, /null move/],
  'chessbase-empty-line.pgn': [1, 0],
  'cutechess-fischerrandom.pgn': [0, 4, /Chess960/],
  'headers-and-moves-on-the-same-line.pgn': [0, 3, /Antichess/],
  'irregular-operations.epd': [166, 3, /impossible material/],
  'kasparov-deep-blue-1997.pgn': [6, 0],
  'leading-whitespace.pgn': [4, 0],
  'nepomniachtchi-liren-game1.pgn': [1, 0],
  'saturs-jannlee-zh-lichess.pgn': [0, 1, /Crazyhouse/],
  'stockfish-learning.pgn': [1, 0],
  'uci-moves.pgn': [1, 0],
  'utf8-bom.pgn': [2, 0],
  'zugzwang.epd': [37, 0],
};

const DOWNLOADS: typeof MESSY = {
  'chesscom-month.json': [1, 0],
  'lichess-games.ndjson': [2, 0],
  'lichess-puzzles.csv': [2, 0],
  'mate-lengths.epd': [3, 0],
  'points.epd': [4, 0],
  'polyglot.bin': [0, 1, /Polyglot/],
  'skippable-frame.pgn.zst': [1, 0],
  'study.pgn': [4, 0],
  'week.zip': [1, 0],
};

function checkFolder(folder: string, expected: typeof MESSY): void {
  const files = Object.entries(expected);
  const wrong = files.flatMap(([file, [loaded, refused, cause]]) => {
    const { positions, errors } = positionsOf(dataPath(`${folder}/${file}`));
    const isRight =
      positions.length === loaded &&
      errors.length === refused &&
      errors.every(({ message }) => cause?.test(message));
    return isRight ? [] : `${file}: ${positions.length} loaded, ${errors.length} refused`;
  });
  check(`files in ${folder}`, wrong, files.length);
}

function checkDownloadsMeaning(): void {
  const games = ['chesscom-month.json', 'lichess-games.ndjson'].flatMap(
    (file) => positionsOf(dataPath(`downloads/${file}`)).positions,
  );
  const bare = games.filter(
    ({ ply, tags }) => ply !== 4 || !tags?.White || !/^[01]-/.test(tags.Result ?? ''),
  );
  check(
    'games in JSON keep their moves, players and results',
    bare.map(({ fen }) => fen),
    games.length,
  );

  const suites = Object.entries({
    'lichess-puzzles.csv': 'solved 2 of 2',
    'mate-lengths.epd': 'solved 3 of 3',
    'points.epd': '10 of 10 points',
  });
  const wrong = suites.filter(([file, said]) => {
    const words = [CLI, 'suite', dataPath(`downloads/${file}`), '--nodes', '20k'];
    return !spawnSync(process.execPath, words, { encoding: 'utf8' }).stdout.includes(said);
  });
  check(
    'downloaded suites are scored',
    wrong.map(([file]) => file),
    suites.length,
  );
}

export function checkReader(): void {
  checkCases();
  for (const file of readdirSync(dataPath('.'))) {
    const expected = expectedIn(file);
    if (expected) checkWhole(file, expected);
  }
  checkFolder('messy', MESSY);
  checkFolder('downloads', DOWNLOADS);
  checkDownloadsMeaning();
}
