// A UCI engine that plays the first legal move, and misbehaves as its first argument says
// whenever Black is to move. A second argument names a file for its process ids.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';

const [vice, pidFile] = process.argv.slice(2);
const say = (line) => process.stdout.write(`${line}\r\n`);
let game = new Chess();

if (pidFile) {
  const helper = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], {
    stdio: 'ignore',
  });
  appendFileSync(pidFile, `${process.pid}\n${helper.pid}\n`);
}

function play() {
  const [{ lan }] = game.moves({ verbose: true });
  say(`info depth 1 score cp 25 nodes 20 pv ${lan}`);
  say(`bestmove ${lan}`);
}

const VICES = {
  crash() {
    console.error('out of cheese');
    process.exit(3);
  },
  hang() {},
  illegal: () => say('bestmove a1a1'),
  greedy() {
    say('info depth 1 score cp 1 nodes 50 pv a7a6');
    say('info depth 2 score cp 2 nodes 90 pv b7b6');
    say('info depth 2 nodes 400');
    say('info depth 3 score cp 3 nodes 900 pv c7c6');
    say('info depth 4\nbestmove c7c6');
  },
  flood() {
    for (let i = 0; i < 50_000; i++) say(`info depth 1 nodes ${i}`);
  },
  mute: () => say(`thinking hard\nbestmove ${game.moves({ verbose: true })[0].lan}`),
  skips() {
    say('info depth 3 score cp 10 nodes 50 pv a7a6');
    say('info depth 7 score cp 30 nodes 900 pv b7b6\nbestmove b7b6');
  },
  garbage() {
    say(`\u001b[2J\0${'x'.repeat(300_000)}`);
    say('info depth -4 score cp many nodes pv');
    say('info depth 1 score cp 900 pv z9z9');
    play();
  },
};

const OPTIONS = [
  'Hash type spin default 16 min 1 max 1000000',
  'Style type combo default Solid var Solid var Risky',
  'Book File type string default <empty>',
  'Write Debug Log type check default false',
  'Save Hash type button',
];

/** With the vice `perft` it knows no en passant. */
function count(depth) {
  const moves = game
    .moves({ verbose: true })
    .filter(({ flags }) => vice !== 'perft' || flags !== 'e');
  return moves.map((move) => {
    if (depth === 1) return [move.lan, 1];
    game.move(move);
    const below = count(depth - 1).reduce((sum, [, own]) => sum + own, 0);
    game.undo();
    return [move.lan, below];
  });
}

createInterface({ input: process.stdin }).on('line', (line) => {
  if (pidFile) appendFileSync(`${pidFile}.heard`, `${line}\n`);
  if (line === 'uci' && vice === 'options') OPTIONS.forEach((own) => say(`option name ${own}`));
  if (line.startsWith('go perft')) {
    for (const [move, own] of count(Number(line.split(' ')[2]))) say(`${move}: ${own}`);
    return say('Nodes searched: 1');
  }
  if (line === 'uci') say('id name Mock "1"\nuciok');
  if (line === 'quit' && vice === 'saves')
    setTimeout(() => {
      appendFileSync(`${pidFile}.saved`, 'what it learnt');
      process.exit();
    }, 20);
  if (line === 'isready') say('readyok');
  if (line.startsWith('go')) (game.turn() === 'b' && vice in VICES ? VICES[vice] : play)();
  if (!line.startsWith('position')) return;
  const [start, moves] = line.split(' moves ');
  game = new Chess(start.split(' fen ')[1]);
  for (const move of moves?.split(' ') ?? []) game.move(move);
});
