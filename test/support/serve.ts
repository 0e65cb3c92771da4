import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { CLI } from './cli';

/** Starts `plyscope serve` with these further words. */
export async function serve(...words) {
  const server = spawn(process.execPath, [CLI, 'serve', '--port=0', '--no-open', ...words], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [line] = await once(createInterface(server.stdout), 'line');
  return { server, url: line.slice(line.indexOf('http')) };
}

/** A process that has ended but has not been reaped does not count. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Those that a mock engine has written to its file. */
export const pidsIn = (file) => readFileSync(file, 'utf8').trim().split('\n').map(Number);
