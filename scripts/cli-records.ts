import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { CLI } from './served-app';

/** Runs the built command line on these input lines, and returns its records of one type. */
export async function cliRecords<Shape>(
  type: string,
  command: string,
  input: string[],
  options: string[],
): Promise<Shape[]> {
  const child = spawn(process.execPath, [CLI, command, '-', '--json', ...options], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin.end(input.join('\n'));
  return (await text(child.stdout))
    .split('\n')
    .filter((line) => line.startsWith(`{"type":"${type}"`))
    .map((line) => JSON.parse(line) as Shape);
}
