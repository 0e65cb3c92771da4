// From bytes to text.
import { LIMITS } from '../notation/limits';
import { accept, type Parsed, type Refusal, refuse } from '../notation/parsed';

// Every host has it, but the language does not.
declare const TextDecoder: new (encoding: string) => { decode: (bytes: Uint8Array) => string };

export const whyTooLarge = (bytes: number): Refusal | null =>
  bytes > LIMITS.inputBytes
    ? refuse(
        `The input is larger than the limit of ${LIMITS.inputBytes / 2 ** 20} MB. Split it into parts.`,
      )
    : null;

const PACKED = {
  zip: [0x50, 0x4b, 3, 4],
  gzip: [0x1f, 0x8b],
  Zstandard: [0x28, 0xb5, 0x2f, 0xfd],
  bzip2: [0x42, 0x5a, 0x68, 0x39],
  '7z': [0x37, 0x7a, 0xbc, 0xaf],
};

/** UTF-8, UTF-16 with or without its mark, or Latin-1. */
export function decode(bytes: Uint8Array): Parsed<string> {
  const tooLarge = whyTooLarge(bytes.length);
  if (tooLarge) return tooLarge;
  const packing = Object.entries(PACKED).find(([, magic]) =>
    magic.every((byte, i) => bytes[i] === byte),
  );
  if (packing) {
    const spreadsheet = packing[0] === 'zip' ? ', or save a spreadsheet as CSV' : '';
    return refuse(`This is a ${packing[0]} archive. Unpack it first${spreadsheet}.`);
  }
  const wide = wideEncodingOf(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  const head = text.slice(0, 2000);
  const controls = head.replace(/[\t\n\r]|\P{Cc}/gu, '').length;
  return controls > Math.max(4, head.length / 16)
    ? refuse('This is not a text file. Save it as PGN, EPD or CSV.')
    : accept(text);
}

function wideEncodingOf(bytes: Uint8Array): string | null {
  const mark = (bytes[0] << 8) | bytes[1];
  const head = bytes.subarray(0, 400);
  const mostlyZero = (parity: number) =>
    head.filter((byte, i) => byte === 0 && i % 2 === parity).length > head.length / 3;
  if (mark === 0xfffe || mostlyZero(1)) return 'utf-16le';
  return mark === 0xfeff || mostlyZero(0) ? 'utf-16be' : null;
}

const NEWLINE = 10;
const BLOCK = 1 << 16;
const UNDECODED = '\ufffd';
/** Sound UTF-8 may hold that character itself. */
const UNDECODED_IN_LATIN = 'ï¿½';
const MARK_IN_LATIN = /^ï»¿/;
/** Windows puts these where Latin-1 has controls, and some versions of Node do not know that. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

/** Files joined from many sources mix UTF-8 and Latin-1, so each line is judged alone. */
function decodeNarrow(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start + BLOCK) + 1 || bytes.length;
    text += decodeLines(bytes.subarray(start, end));
    start = end;
  }
  return text;
}

function decodeLines(bytes: Uint8Array): string {
  const utf8 = new TextDecoder('utf-8').decode(bytes);
  if (!utf8.includes(UNDECODED)) return utf8;
  const latinLines = new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (letter) => WINDOWS_1252[letter.charCodeAt(0) - 0x80])
    .split('\n');
  const isLatin = (line: string, i: number) =>
    line.includes(UNDECODED) && !latinLines[i].includes(UNDECODED_IN_LATIN);
  return utf8
    .split('\n')
    .map((line, i) => (isLatin(line, i) ? latinLines[i].replace(MARK_IN_LATIN, '') : line))
    .join('\n');
}
