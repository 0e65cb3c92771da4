/*
 * Keeps a second process off a file. The holder touches `FILE.lock` each second, so a lock left by
 * `kill -9`, a power cut or another machine of a cluster is known by its silence.
 */
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { atEnd } from '../clean-up';
import { causeOfFileError, ExitStatus, Failure } from '../failure';

const PULSE_MS = 1000;
const SILENCE_MS = 5000;
const LOOK_MS = 100;

function stateOf(lock: string): { holder: string; touched: number } | null {
  try {
    return { holder: readFileSync(lock, 'utf8'), touched: statSync(lock).mtimeMs };
  } catch {
    return null;
  }
}

function hasDied(holder: string): boolean {
  const [pid, host] = holder.split(' ');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Returns once the lock is gone, and fails if its holder shows a sign of life. */
async function outwait(file: string, lock: string): Promise<void> {
  const first = stateOf(lock);
  for (let waited = 0; first && waited < SILENCE_MS && !hasDied(first.holder); waited += LOOK_MS) {
    await sleep(LOOK_MS);
    const now = stateOf(lock);
    if (!now) return;
    if (now.touched === first.touched) continue;
    const [pid, host] = now.holder.split(' ');
    throw new Failure(
      `${file} is in use: process ${pid} on ${host} is already running it. Wait for it, or choose another --out.`,
      ExitStatus.Refused,
    );
  }
  if (stateOf(lock)?.holder === first?.holder) rmSync(lock, { force: true });
}

export interface Lock {
  /** Fails if another process has taken over, as it may from one that was suspended. */
  check(): void;
  release(): void;
}

export async function lockFile(file: string): Promise<Lock> {
  const lock = `${file}.lock`;
  const holder = `${process.pid} ${hostname()} ${randomUUID()}`;
  for (;;) {
    try {
      writeFileSync(lock, holder, { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') await outwait(file, lock);
      else
        throw new Failure(`Cannot write ${file}: ${causeOfFileError(error)}.`, ExitStatus.Refused);
    }
  }
  const isHeld = (): boolean => stateOf(lock)?.holder === holder;
  const pulse = setInterval(() => {
    try {
      if (isHeld()) utimesSync(lock, new Date(), new Date());
    } catch {
      // The next `check` tells.
    }
  }, PULSE_MS).unref();
  const release = (): void => {
    clearInterval(pulse);
    if (isHeld()) rmSync(lock, { force: true });
  };
  atEnd(release);
  return {
    check() {
      if (!isHeld())
        throw new Failure(
          `Another process has taken over ${file}, so this one stops.`,
          ExitStatus.Refused,
        );
    },
    release,
  };
}
