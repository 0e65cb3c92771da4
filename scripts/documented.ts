// Runs the commands of a manual, cut down to a second or so each, on small files of the names that they give.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLASSIC_GAMES } from '../src/study/sets/famous';

export const manualIn = (root: string): string[] => [
  join(root, 'README.md'),
  ...readdirSync(join(root, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(root, 'docs', file)),
];

export const blocksIn = (page: string, language: string): string[] =>
  Array.from(
    readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    ([, text]) => text,
  );

/** Each list of commands needs a folder of its own: those typed in turn, and those of a batch script. */
export const commandsIn = (page: string): string[][] =>
  ['sh', 'bash'].map((language) =>
    blocksIn(page, language)
      .flatMap((text) => text.replace(/\\\n\s*/g, '').split('\n'))
      .map((line) => line.replace(/(^|\s+)#.*/, ''))
      .filter(Boolean),
  );

/** The most that each option may ask for. */
const CAPS: Record<string, number> = {
  depth: 2,
  sample: 4,
  games: 2,
  matches: 2,
  to: 3,
  size: 8,
  time: 500,
  nodes: 1000,
  each: 1,
};

export const cutDown = (command: string): string =>
  command
    .replace(/--([a-z]+) (\d+)(?:,\d+)*(?= |$)/g, (whole, name: string, first: string) =>
      name in CAPS ? `--${name} ${Math.min(Number(first), CAPS[name])}` : whole,
    )
    .replace(/( match .*--time) \d+/, '$1 5')
    .replace(/^parallel (.*) ::: (.*)/, 'echo $2 | xargs -n 1 | xargs -I {} $1');

const [GAME] = CLASSIC_GAMES;
const POSITIONS =
  '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rd8#;\n4k3/8/8/3q4/4P3/8/8/4K2R w - - bm exd5;\n';
const FILES = {
  'games.pgn': GAME,
  'new-york-1924.pgn': GAME,
  'world-championships.pgn': GAME,
  'scanned.pgn': '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Ne3 g6 5. Nxe5 Bxdl 6. Bxf7+ Ke7 7. Nd5#\n',
  'openings.tsv': 'name\tpgn\nVienna\t1. e4 e5 2. Nc3\n',
  'positions.epd': POSITIONS,
  'win-at-chess.epd': POSITIONS,
};
/** Any other engine that a command names is played by our own. */
const OTHER_ENGINE = /\/usr\/games\/toga2|\/path\/to\/engine|"node \S+plyscope\.js uci"/g;

/** Makes `folder` a place where the package at `root` is installed, and returns its shell. */
export function shellIn(folder: string, root: string) {
  const bin = join(folder, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(resolve(root), join(folder, 'node_modules/plyscope'));
  symlinkSync(resolve(root, 'dist/cli/plyscope.js'), join(bin, 'plyscope'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const env = {
    ...process.env,
    PATH: `${bin}:${process.env.PATH ?? ''}`,
    PLYSCOPE_CACHE: join(folder, 'tables'),
    SLURM_ARRAY_TASK_ID: '1',
    SLURM_CPUS_PER_TASK: '1',
  };
  return (command: string, input = '') =>
    spawnSync(
      'bash',
      [
        '-c',
        command.replaceAll('npx plyscope', 'plyscope').replace(OTHER_ENGINE, '"plyscope uci"'),
      ],
      { cwd: folder, env, input, encoding: 'utf8' },
    );
}

/** Each field of each type of record, as `type.field`. */
export const fieldsIn = (output: string): string[] => [
  ...new Set(
    output
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line) as { type: string })
      .flatMap((record) => Object.keys(record).map((field) => `${record.type}.${field}`)),
  ),
];
