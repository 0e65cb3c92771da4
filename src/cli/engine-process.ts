import { type ChildProcess, spawn } from 'node:child_process';
import { quote } from '../study/notation/parsed';
import type { Connect, Timers } from '../study/uci/transport';

/** No line of the protocol is this long. The cap keeps a broken engine from filling our memory. */
const LONGEST_LINE = 65_536;
/** For the last words of an engine that has exited, while something that it started holds the pipe. */
const DRAIN_MS = 200;
/** An engine gets a process group of its own, so that what a wrapper script starts ends with it. */
const HAS_GROUPS = process.platform !== 'win32';

export const NODE_TIMERS: Timers = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

const running = new Set<ChildProcess>();
let guarded = false;

function kill(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

function killEnginesWhenWeEnd(): void {
  if (guarded) return;
  guarded = true;
  process.on('exit', () => running.forEach(kill));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      running.forEach(kill);
      process.kill(process.pid, signal);
    });
  }
}

/** Runs a program with its arguments, never through a shell. */
export function processConnector([program, ...args]: readonly string[]): Connect {
  return (listener) => {
    killEnginesWhenWeEnd();
    const child = spawn(program, args, { detached: HAS_GROUPS });
    running.add(child);

    let unfinished = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const lines = (unfinished + text).split(/[\r\n]+/);
      unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
      lines.forEach((line) => listener.line(line));
    });
    let complaint = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaint = (complaint + text).slice(-LONGEST_LINE);
    });
    // A write to a dead engine fails, and its exit says why.
    child.stdin.on('error', () => undefined);
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === 'ENOENT' ? `there is no program ${quote(program)}` : message;
      listener.closed(`could not be started: ${cause}`);
    });
    child.on('exit', (status, signal) => {
      const report = (): void => {
        const lastWords = complaint.trim().split('\n').at(-1);
        const how = signal ? `was ended by ${signal}` : `exited with status ${status ?? 0}`;
        listener.closed(`crashed: it ${how}${lastWords ? `, saying ${quote(lastWords)}` : ''}`);
      };
      child.on('close', report);
      setTimeout(report, DRAIN_MS).unref();
    });

    return {
      send: (line) => child.stdin.write(`${line}\n`),
      kill() {
        kill(child);
        for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      },
    };
  };
}
