import { makeCountText, makeRoughTimeText } from '../../study/notation/quantities';
import { msLeft } from '../../study/runs/pool';

/** A terminal gets one line, rewritten. A log gets a line now and then. */
const PAUSE_MS = process.stderr.isTTY ? 200 : 30_000;

export function progressMeter(total: number, before: number, units: string) {
  const began = performance.now();
  let [done, shownAt] = [0, began];
  return {
    count(): void {
      const now = performance.now();
      done++;
      if (now - shownAt < PAUSE_MS) return;
      shownAt = now;
      const left = msLeft(done, total - before - done, now - began);
      const text = `${makeCountText(before + done)} of ${makeCountText(total)} ${units}${left === null ? '' : `, about ${makeRoughTimeText(left)} left`}`;
      process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : `plyscope: ${text}\n`);
    },
    clear(): void {
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}
