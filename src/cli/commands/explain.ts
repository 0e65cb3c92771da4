import type { Command } from 'commander';
import { ALGORITHMS, hasDepths } from '../../engine/search/algorithms';
import { type Explanation, ExplainRun, sentenceOf } from '../../study/explain/explain-run';
import type { Job } from '../../study/jobs/job';
import { resultRecord } from '../../study/jobs/records';
import type { DepthReport } from '../../study/jobs/reports';
import { positionIn } from '../../study/jobs/run';
import { moveSan } from '../../study/notation/line';
import { printable } from '../../study/notation/parsed';
import { changeDepths } from '../../study/verdict/best-move-changes';
import { conclusionOf } from '../../study/verdict/conclusion';
import { printLine, printRecord, usageError } from '../io/output';
import { finish, RESOURCES } from '../io/tables';
import { addSearchOptions, type SearchFlags, searchEach } from './search-options';

export function addExplainCommand(program: Command): void {
  const command = program
    .command('explain')
    .description('say why the best move changed, at each depth where it did');
  addSearchOptions(command).action(explain);
}

async function explain(input: string, flags: SearchFlags): Promise<void> {
  await searchEach(input, flags, ({ game, algorithm }) => {
    if (game || !hasDepths(algorithm))
      throw usageError(
        `explain needs chess and a search that goes depth by depth, not ${game ?? ALGORITHMS[algorithm].name}.`,
      );
    // Any other engine is explained from its reports alone, as Stockfish is.
    const engine = flags.engine === 'builtin' ? undefined : 'stockfish';
    return (job, { id, title }) => {
      const { text: fen } = positionIn(job);
      const depths: DepthReport[] = [];
      if (!flags.json) printLine(`${fen}  ${printable(title)}`.trimEnd());
      return {
        progress: (batch) => depths.push(...batch.depths),
        async result(result) {
          for (const depth of changeDepths(depths)) {
            const found = await explainAt({ ...job, engine }, depths, depth);
            if (flags.json)
              printRecord({ type: 'change', fen, ...found, sentence: sentenceOf(found), id });
            else printExplanation(fen, found);
          }
          const steady = depths.length > 1 && changeDepths(depths).length === 0;
          if (flags.json) printRecord(resultRecord(result, id));
          else
            printLine(`${steady ? 'The best move never changed. ' : ''}${conclusionOf(result)}\n`);
        },
      };
    };
  });
}

async function explainAt(job: Job, all: DepthReport[], depth: number): Promise<Explanation> {
  const depths = all.filter((report) => report.depth <= depth);
  const { explanation } = await finish(new ExplainRun({ job, depths }, RESOURCES));
  if (!explanation) throw new Error('The change was not explained.');
  return explanation;
}

function printExplanation(fen: string, { depth, from, to, words }: Explanation): void {
  printLine(`Depth ${depth}: ${moveSan(fen, to)} replaces ${moveSan(fen, from)}`);
  for (const text of [words.what, words.where, words.why, words.evaluation]) printLine(`  ${text}`);
}
