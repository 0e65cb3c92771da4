// From a file's bytes to text. The libraries are large, so each loads when it is first needed.
import { makeCountText } from '../notation/numbers';
import { accept, LIMITS, type Parsed, printable, type Refusal, refuse } from '../notation/parsed';

/** Stands between several files that are one input, so that each is cut by itself. */
export const FILE_BREAK = '\n\x1c\n';

const LIMIT = `the limit of ${LIMITS.inputBytes / 2 ** 20} MB. Split it into parts.`;
const TOO_LARGE_UNPACKED = refuse(`Unpacked, the input is larger than ${LIMIT}`);
export const TOO_MANY_RECORDS = `The input has more than the limit of ${makeCountText(LIMITS.records)} records. Split it into parts.`;
const SPREADSHEET = 'This is a spreadsheet or an office document. Save it as CSV or as plain text.';
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype)$/;
const ZIP_CLUTTER = /(?:^|\/)(?:__MACOSX\/|\.[^/]+$|read_?me|licen[cs]e|desktop\.ini)/i;
/** Deflate makes at most 16 MB of this much, so a bomb is seen soon after it passes the limit. */
const PACKED_SLICE = 1 << 14;
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** How each kind of archive starts, in hexadecimal. Zstandard may start with a frame to skip. */
const ARCHIVES = Object.entries({
  zip: /^504b0(?:304|506)/,
  gzip: /^1f8b/,
  Zstandard: /^(?:28b52ffd|5.2a4d18)/,
  bzip2: /^425a683.3141/,
  xz: /^fd377a585a/,
  '7z': /^377abcaf/,
  RAR: /^526172211a/,
  tar: /^.{514}7573746172(?:00|202000)/,
});

const hexStart = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, 320), (byte) => byte.toString(16).padStart(2, '0')).join('');

const archiveKind = (bytes: Uint8Array): string | undefined =>
  ARCHIVES.find(([, magic]) => magic.test(hexStart(bytes)))?.[0];

export const whyTooLarge = (bytes: number): Refusal | null =>
  bytes > LIMITS.inputBytes ? refuse(`The input is larger than ${LIMIT}`) : null;

/** The text of a file, or of the files in an archive. */
export async function decode(bytes: Uint8Array): Promise<Parsed<string>> {
  const tooLarge = whyTooLarge(bytes.length);
  if (tooLarge) return tooLarge;
  const kind = archiveKind(bytes);
  if (kind !== 'zip' && kind !== 'gzip' && kind !== 'Zstandard') return decodePlain(bytes);
  try {
    return await (kind === 'zip' ? unzip(bytes) : decompress(bytes, kind));
  } catch (error) {
    const cause = (error as Error).message;
    return refuse(`This ${kind} archive is damaged, cut short or locked (${cause}).`);
  }
}

async function decodePlain(bytes: Uint8Array): Promise<Parsed<string>> {
  const kind = archiveKind(bytes);
  if (kind) return refuse(`This is a ${kind} archive. Unpack it first.`);
  if (hexStart(bytes).startsWith('d0cf11e0')) return refuse(SPREADSHEET);
  if (isPolyglot(bytes))
    return refuse('This is a Polyglot opening book. It holds hash keys, and no positions to read.');
  if (countBoards(bytes) > LIMITS.records) return refuse(TOO_MANY_RECORDS);
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import('jschardet'),
    import('@exodus/bytes/encoding-lite.js'),
  ]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: 2 ** 32 });
  // The two libraries spell UTF-16LE differently.
  const text = legacyHookDecode(bytes, encoding?.replace('16-', '16'));
  const head = text.slice(0, 2000);
  const controls = head.replace(/[\t\n\r]|\P{Cc}/gu, '').length;
  return controls > Math.max(4, head.length / 16)
    ? refuse('This is not a text file. Save it as PGN, EPD or CSV.')
    : accept(text);
}

/** By their seven slashes, which takes far less time than to decode them. */
function countBoards(bytes: Uint8Array): number {
  let slashes = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 0x2f) slashes++;
  return slashes / 7;
}

/** It has no mark, only entries of 16 bytes in order of their keys: key, move, weight and zeros. */
function isPolyglot(bytes: Uint8Array): boolean {
  const entries = hexStart(bytes).match(/.{32}/g) ?? [];
  const keys = entries.map((entry) => entry.slice(0, 16));
  return (
    bytes.length % 16 === 0 &&
    entries.some((entry) => /^.{16}(?!0000)[0-4].{7}0{8}$/.test(entry)) &&
    keys.every((key, i) => i === 0 || keys[i - 1] <= key)
  );
}

/** What is not text is passed over, if anything else is. */
async function unzip(bytes: Uint8Array): Promise<Parsed<string>> {
  const { unzipSync } = await import('fflate');
  const sizes = new Map<string, number>();
  // The first pass only lists, so that nothing is unpacked past the limit.
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (originalSize > 0 && !ZIP_CLUTTER.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  if ([...sizes.keys()].some((name) => OFFICE_PART.test(name))) return refuse(SPREADSHEET);
  if (whyTooLarge([...sizes.values()].reduce((sum, size) => sum + size, 0)))
    return TOO_LARGE_UNPACKED;
  const files = unzipSync(bytes, { filter: ({ name }) => sizes.has(name) });
  const texts = [];
  let refusal = refuse('This zip archive holds no file to read.');
  for (const [name, file] of Object.entries(files)) {
    const text = await decodePlain(file);
    if (text.ok) texts.push(text.value);
    else refusal = refuse(`${printable(name)}: ${text.message}`);
    // It may hold games, which must not be lost in silence.
    if (archiveKind(file)) return refusal;
  }
  return texts.length > 0 ? accept(texts.join(FILE_BREAK)) : refusal;
}

async function decompress(bytes: Uint8Array, kind: string): Promise<Parsed<string>> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const keep = (part: Uint8Array): void => {
    if (whyTooLarge((size += part.length))) throw new RangeError();
    parts.push(part);
  };
  const stream =
    kind === 'gzip'
      ? new (await import('fflate')).Gunzip(keep)
      : new (await import('fzstd')).Decompress(keep);
  try {
    for (let at = 0; at < bytes.length; at += PACKED_SLICE)
      stream.push(bytes.subarray(at, at + PACKED_SLICE), at + PACKED_SLICE >= bytes.length);
  } catch (error) {
    if (whyTooLarge(size)) return TOO_LARGE_UNPACKED;
    throw error;
  }
  const whole = new Uint8Array(size);
  for (const part of parts.reverse()) whole.set(part, (size -= part.length));
  return decodePlain(whole);
}
