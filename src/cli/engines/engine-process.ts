// A UCI engine as a child process, which never outlives ours.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { quote } from '../../study/notation/parsed';
import type { Connect, Timers } from '../../study/uci/conversation';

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

/** The engines that have not been killed. */
const running = new Set<ChildProcess>();
let listening = false;

/** It hears the engines' numbers on a pipe, which closes however this process ends. */
const WARDEN = `
  let pids = [];
  const lines = require('node:readline').createInterface(process.stdin);
  lines.on('line', (line) => (pids = JSON.parse(line)));
  lines.on('close', () => pids.forEach((pid) => { try { process.kill(pid, 'SIGKILL'); } catch {} }));`;
let warden: Writable | undefined;

/** Has the engines ended even if this process is killed outright, when it can do nothing itself. */
export function startWarden(): void {
  const child = spawn(process.execPath, ['-e', WARDEN], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  warden = child.stdin.on('error', () => undefined);
}

function tellWarden(): void {
  const pids = [...running].flatMap(({ pid }) => (pid ? (HAS_GROUPS ? -pid : pid) : []));
  warden?.write(`${JSON.stringify(pids)}\n`);
}

/** Once only: its number may later be another process's. */
function kill(child: ChildProcess): void {
  const { pid } = child;
  if (!running.delete(child) || pid === undefined) return;
  tellWarden();
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** By Ctrl-C too. */
function killAllAtEnd(): void {
  if (listening) return;
  listening = true;
  process.on('exit', () => running.forEach(kill));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Raised again, so that a shell's loop knows to stop. The lock's listener acts only if it is
    // the last one left, so this one goes first.
    process.prependOnceListener(signal, () => {
      running.forEach(kill);
      process.kill(process.pid, signal);
    });
  }
}

/** The `readline` module would keep a line of any length. */
function readLines(stream: Readable, hear: (line: string) => void): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split(/[\r\n]+/);
    unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
    lines.forEach((line) => hear(line));
  });
  stream.on('end', () => unfinished && hear(unfinished));
}

/** Runs a program with its arguments, never through a shell. */
export function processConnector([program, ...args]: readonly string[]): Connect {
  return (listener) => {
    const child = spawn(program, args, { detached: HAS_GROUPS });
    running.add(child);
    tellWarden();
    killAllAtEnd();

    let lastWords = '';
    readLines(child.stdout, listener.line);
    readLines(child.stderr, (line) => {
      lastWords = line.trim() || lastWords;
      listener.complaint?.(line);
    });
    // A write to a dead engine fails, and its exit says why.
    child.stdin.on('error', () => undefined);
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === 'ENOENT' ? `there is no program ${quote(program)}` : message;
      listener.closed(`could not be started: ${cause}`);
    });
    child.on('exit', (status, signal) => {
      const report = (): void => {
        const how = signal ? `was ended by ${signal}` : `exited with status ${status ?? 0}`;
        listener.closed(`crashed: it ${how}${lastWords ? `, saying ${quote(lastWords)}` : ''}`);
      };
      child.on('close', report);
      setTimeout(report, DRAIN_MS).unref();
    });

    return {
      send: (line) => child.stdin.write(`${line}\n`),
      kill(graceMs) {
        const end = (): void => {
          kill(child);
          for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
        };
        if (graceMs === 0) {
          end();
          return;
        }
        child.stdin.end();
        child.on('exit', end);
        setTimeout(end, graceMs).unref();
      },
    };
  };
}
