// A table of three or four men as stored: four 32-bit words (a mark, the version, a checksum and the length), then its entries.
import { EndgameTable } from '../../engine/databases/endgames/table';

export const MARK = 0x54594c50;
const VERSION = 1;
export const HEADER_BYTES = 16;

/** FNV-1a, a word at a time, with a shift that carries high bits down. It covers the name too. */
export function checksum(name: string, entries: Uint8Array): number {
  const words = new DataView(entries.buffer, entries.byteOffset, entries.length);
  let sum = name.split('-').reduce((sum, word) => sum ^ parseInt(word, 36), 0);
  for (let at = 0; at < entries.length; at += 4) {
    sum = Math.imul(sum ^ words.getInt32(at, true), 0x01000193);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

const headerWords = (name: string, entries: Uint8Array): number[] => [
  MARK,
  VERSION,
  checksum(name, entries),
  entries.length,
];

export function makeTableFile({ name, entries }: EndgameTable): Uint8Array {
  const file = new Uint8Array(HEADER_BYTES + entries.length);
  headerWords(name, entries).forEach((word, i) =>
    new DataView(file.buffer).setUint32(4 * i, word, true),
  );
  file.set(entries, HEADER_BYTES);
  return file;
}

/** Null if it is damaged, cut short, of another ending or of another version. */
export function parseTableFile(name: string, file: Uint8Array): EndgameTable | null {
  const table = new EndgameTable(name, file.subarray(HEADER_BYTES));
  if (table.entries.length !== table.indexing.size) return null;
  const header = new DataView(file.buffer, file.byteOffset);
  return headerWords(name, table.entries).every((word, i) => header.getUint32(4 * i, true) === word)
    ? table
    : null;
}
