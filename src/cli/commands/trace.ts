import type { Command } from 'commander';
import { printable } from '../../study/notation/parsed';
import { checkTrace, describeCheck } from '../../study/traces/check';
import { FAULT_NAMES } from '../../study/traces/faults';
import { partingOf } from '../../study/traces/parting';
import { readTrace } from '../../study/traces/read-trace';
import { movesTo, placeText, rootOf, type SearchTrace } from '../../study/traces/trace';
import { nameOfInput, readText } from '../io/input';
import { ExitStatus, printLine, printRecord, reportError } from '../io/output';

interface Flags {
  all: boolean;
  json: boolean;
}

export function addTraceCommand(program: Command): void {
  program
    .command('trace')
    .description("check another program's search against the rules of alpha-beta")
    .argument('<file>', 'its trace, or - for standard input')
    .argument('[other]', 'a second trace, to find where the two part')
    .option('--all', 'list the first hundred faults, and not the first alone', false)
    .option('--json', 'print JSON Lines', false)
    .action(check);
}

const placeOf = (trace: SearchTrace, node: number) => ({
  search: rootOf(trace, node) + 1,
  line: trace.line[node],
  path: movesTo(trace, node),
});

function report(trace: SearchTrace, file: string, { all, json }: Flags): void {
  const found = checkTrace(trace);
  const faults = found.faults.slice(0, all ? undefined : 1);
  const remarks = [...trace.remarks, ...found.remarks];
  if (faults.length > 0) process.exitCode = ExitStatus.Refused;
  if (json) {
    const { form, count: nodes, roots, isComplete: complete } = trace;
    for (const { kind, node, sentence } of faults)
      printRecord({ type: 'fault', file, kind, ...placeOf(trace, node), sentence });
    const counts = {
      nodes,
      searches: roots.length,
      faults: found.faultCount,
      trusted: found.trusted,
    };
    printRecord({ type: 'check', file, form, ...counts, complete, remarks });
    return;
  }
  printLine(`${file}: ${describeCheck(trace, found)}`);
  for (const { kind, node, sentence } of faults)
    printLine(`  ${FAULT_NAMES[kind]}. ${placeText(trace, node)}: ${sentence}`);
  for (const remark of remarks) printLine(`  ${remark}`);
}

async function check(first: string, second: string | undefined, flags: Flags): Promise<void> {
  const traces: SearchTrace[] = [];
  for (const input of second === undefined ? [first] : [first, second]) {
    const text = await readText(input);
    const trace = text.ok ? readTrace(text.value) : text;
    const file = printable(nameOfInput(input));
    if (!trace.ok) {
      const [, line = '1', message] = /^(?:Line (\d+): )?(.*)/s.exec(trace.message) ?? [];
      reportError(Number(line), second === undefined ? message : `${file}: ${message}`, flags.json);
      return;
    }
    report(trace.value, file, flags);
    traces.push(trace.value);
  }
  if (traces.length < 2) return;
  const parting = partingOf(traces[0], traces[1]);
  const [own, other] = parting?.nodes.map((node, i) => placeOf(traces[i], node)) ?? [];
  if (parting) process.exitCode = ExitStatus.Refused;
  const sentence = parting?.sentence ?? 'The two traces are the same search.';
  if (flags.json)
    printRecord({
      type: 'parting',
      kind: parting?.kind ?? null,
      first: own,
      second: other,
      sentence,
    });
  else
    printLine(
      parting ? `They part. ${placeText(traces[0], parting.nodes[0])}: ${sentence}` : sentence,
    );
}
