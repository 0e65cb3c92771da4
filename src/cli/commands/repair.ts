import type { Command } from 'commander';
import { repairStudy, USUAL_DAMAGE } from '../../study/experiments/repair/repair-study';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { printable } from '../../study/notation/parsed';
import { describeGame } from '../../study/notation/pgn/game';
import { makeGamePgn } from '../../study/notation/pgn/write';
import { DAMAGES } from '../../study/repair/damage';
import { describeChance, describeChange, survivorsOf } from '../../study/repair/changes';
import { annotated, type Repair, repairGame } from '../../study/repair/repair';
import { cutGames } from '../../study/repair/score-text';
import { addToList } from '../engines/engine-choice';
import { readText } from '../io/input';
import {
  drained,
  printLine,
  printRecord,
  reportError,
  usageError,
  writeOutput,
} from '../io/output';
import { addChoiceOptions } from '../runs/positions';
import { addExportOptions, present } from '../runs/present';
import { addRunOptions } from '../runs/run-experiment';
import { type Options, planAndRun } from './experiments';

interface Flags {
  pgn?: string;
  choose: string[];
  json: boolean;
}

/** Text that has shown no game in so many tries is not a game score. */
const MOST_FAILURES = 20;

export function addRepairCommand(program: Command): void {
  program
    .command('repair')
    .description('mend scanned or mistyped game scores, and list every change')
    .argument('<input>', 'PGN or bare moves: the text itself, a file, or - for standard input')
    .option('--pgn <file>', 'write the games to this file, with each change in a comment')
    .option(
      '--choose <game:ply:move>',
      'settle a doubtful move, as in 1:41:f1e1; may be repeated',
      (own: string, all: string[]) => [...all, own],
      [],
    )
    .option('--json', 'print JSON Lines', false)
    .action(repair);
}

function choicesFor(game: number, words: string[]): Record<number, string> {
  const choices = words.map((word) => {
    const parts = /^(\d+):(\d+):([a-h][1-8][a-h][1-8][qrbn]?)$/.exec(word);
    if (!parts)
      throw usageError('--choose takes a game, a ply and a move in UCI form, as in 1:41:f1e1.');
    return parts;
  });
  return Object.fromEntries(
    choices.flatMap(([, own, ply, move]) => (Number(own) === game ? [[ply, move]] : [])),
  );
}

function printRepair(number: number, { game, changes, remarks }: Repair): void {
  const { title } = describeGame(game.tags);
  const count = changes.length === 1 ? '1 change' : `${changes.length || 'no'} changes`;
  printLine(printable(`Game ${number}${title && `, ${title}`}: ${count}`));
  for (const change of changes) {
    const others = change.certain ? [] : survivorsOf(change);
    const choices = others.map(
      (own) => `${own.san} (${describeChance(own)}; --choose ${number}:${change.ply}:${own.move})`,
    );
    printLine(
      printable(
        `  ${describeChange(change)}: ${[describeChance(change), ...choices].join(', or ')}`,
      ),
    );
  }
  for (const remark of remarks) printLine(`  ${printable(remark)}`);
}

async function repair(input: string, { pgn, choose, json }: Flags): Promise<void> {
  choicesFor(0, choose);
  const text = await readText(input);
  const games = text.ok ? cutGames(text.value) : [];
  if (games.length === 0) {
    reportError(1, text.ok ? 'There is no game here.' : text.message, json);
    return;
  }
  const written: string[] = [];
  let read = 0;
  for (const [i, { text: score, line }] of games.entries()) {
    if (read === 0 && i === MOST_FAILURES) {
      reportError(line, 'This is no file of games, so the rest is not tried.', json);
      return;
    }
    const mended = await repairGame(score, choicesFor(i + 1, choose));
    if (!mended.ok) {
      reportError(line, `Game ${i + 1} is left as it is. ${mended.message}`, json);
      written.push(`${score.trim()}\n`);
      continue;
    }
    read++;
    const { moves, changes, remarks } = mended.value;
    if (json) printRecord({ type: 'repair', game: i + 1, moves, changes, remarks });
    else printRepair(i + 1, mended.value);
    if (pgn) written.push(makeGamePgn(annotated(mended.value)));
    await drained();
  }
  if (pgn && read > 0) await writeOutput(pgn, written.join('\n'));
}

export function addRepairStudyCommand(program: Command): void {
  const command = program
    .command('repair-study')
    .description('damage sound games, mend them, and count those that come back exactly')
    .option('--damage <model>', Object.keys(DAMAGES).join(', '), USUAL_DAMAGE.damage)
    .option(
      '--rates <n,…>',
      'in per cent: of characters, or on a score sheet of moves',
      USUAL_DAMAGE.rates,
    )
    .option(
      '--copies <n>',
      'damaged copies of each game at each rate',
      String(USUAL_DAMAGE.copies),
    );
  addRunOptions(addExportOptions(addChoiceOptions(command))).action(
    async (inputs: string[], options: Options & Record<'damage' | 'rates' | 'copies', string>) => {
      const { damage, rates, copies } = options;
      const done = await planAndRun(inputs, options, {
        experiment: repairStudy,
        settings: { damage, rates: addToList(rates), copies },
        reader: TASK_READERS.score,
        entrants: [],
      });
      await present(done, options);
    },
  );
}
