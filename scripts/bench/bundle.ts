// How much JavaScript a first visit needs before it can draw.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { report, reportAside } from './report';

const APP = 'dist/web';
const MOST_KILOBYTES = 250;

const kilobytesOf = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`${APP}/assets/${file}`)).length, 0) /
  1000;

export function benchBundle(): Promise<void> {
  // The entry, and the chunks that it imports, which the page preloads.
  const entry = readFileSync(`${APP}/index.html`, 'utf8').match(/(?<=assets\/)[^"]+\.js/g) ?? [];
  const first = kilobytesOf(entry);
  report(
    'JavaScript of the first screen, gzipped',
    `${first.toFixed(1)} kB`,
    `under ${MOST_KILOBYTES} kB`,
    first < MOST_KILOBYTES,
  );
  const scripts = readdirSync(`${APP}/assets`).filter((file) => file.endsWith('.js'));
  for (const [name, prefix] of [
    ['The search worker', 'search.worker'],
    ['Learn', 'LearnScreen'],
  ]) {
    const size = kilobytesOf(scripts.filter((file) => file.startsWith(prefix)));
    reportAside(`${name}, loaded apart`, `${size.toFixed(0)} kB`);
  }
  return Promise.resolve();
}
