/*
 * Version 2 of a table's file, for five men: bytes in compressed blocks, any of which can be read
 * alone. It has four 32-bit words (the mark, the version, a checksum of the head, and the head's
 * length), then the head, then the blocks. The head is JSON, and has each block's end and checksum.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { type Summary, Table } from '../../engine/databases/endgames/table';
import { checksum, HEADER_BYTES, MARK } from './table-file';

const VERSION = 2;
/** Larger blocks pack a little better, but a mating line visits some thousand of them. */
const BLOCK_BYTES = 1 << 14;
const LONGEST_HEAD = 1 << 20;
const KEPT_BLOCKS = 4096;

/** A file that is read where it lies. */
export interface StoredFile {
  size: number;
  read(from: number, to: number): Uint8Array;
}

/** Where a host keeps such files. */
export interface BlockStore {
  open(name: string): Promise<StoredFile | null>;
  write(name: string, parts: Uint8Array[]): Promise<void>;
  remove(name: string): Promise<void>;
}

interface Head {
  name: string;
  /** A stopped build has none. */
  summary?: Summary;
  ends: number[];
  checksums: number[];
}

/** Yields the share that is done, and returns the parts of the file. */
export function* packBlocks(
  about: Pick<Head, 'name' | 'summary'>,
  bytes: Uint8Array,
): Generator<number, Uint8Array[]> {
  const head: Head = { ...about, ends: [], checksums: [] };
  const blocks: Uint8Array[] = [];
  for (let from = 0; from < bytes.length; from += BLOCK_BYTES) {
    const block = bytes.subarray(from, from + BLOCK_BYTES);
    const packed = deflateSync(block, { level: 3 });
    blocks.push(packed);
    head.ends.push((head.ends.at(-1) ?? 0) + packed.length);
    head.checksums.push(checksum(about.name, block));
    yield from / bytes.length;
  }
  const text = JSON.stringify(head);
  const written = strToU8(text.padEnd(4 * Math.ceil(text.length / 4)));
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  [MARK, VERSION, checksum('', written), written.length].forEach((word, i) =>
    header.setUint32(4 * i, word, true),
  );
  return [new Uint8Array(header.buffer), written, ...blocks];
}

export class BlockFile {
  private constructor(
    private readonly file: StoredFile,
    readonly head: Head,
    private readonly start: number,
  ) {}

  /** Null if its head is damaged, or if it is cut short or of another version. */
  static open(file: StoredFile): BlockFile | null {
    if (file.size < HEADER_BYTES) return null;
    const header = new DataView(file.read(0, HEADER_BYTES).slice().buffer);
    const [mark, version, sum, length] = [0, 4, 8, 12].map((at) => header.getUint32(at, true));
    const start = HEADER_BYTES + length;
    if (mark !== MARK || version !== VERSION) return null;
    if (length % 4 !== 0 || length > LONGEST_HEAD || start > file.size) return null;
    const written = file.read(HEADER_BYTES, start);
    if (checksum('', written) !== sum) return null;
    const head = JSON.parse(strFromU8(written)) as Head;
    return head.ends.at(-1) === file.size - start ? new BlockFile(file, head, start) : null;
  }

  /** Null if it is damaged. */
  block(number: number): Uint8Array | null {
    const { ends, checksums, name } = this.head;
    try {
      const packed = this.file.read(
        this.start + (ends[number - 1] ?? 0),
        this.start + ends[number],
      );
      const block = inflateSync(packed, { out: new Uint8Array(BLOCK_BYTES) });
      return checksum(name, block) === checksums[number] ? block : null;
    } catch {
      return null;
    }
  }

  /** Reads every block, into `bytes` if given. Yields the share that is done, and returns whether all were sound. */
  *unpack(bytes?: Uint8Array): Generator<number, boolean> {
    const { length } = this.head.ends;
    if (bytes && Math.ceil(bytes.length / BLOCK_BYTES) !== length) return false;
    for (let number = 0; number < length; number++) {
      const block = this.block(number);
      if (!block) return false;
      bytes?.set(block, number * BLOCK_BYTES);
      yield number / length;
    }
    return true;
  }
}

/** A table that stays in its file. */
export class StoredTable extends Table {
  private readonly blocks = new Map<number, Uint8Array>();

  constructor(
    private readonly file: BlockFile,
    private readonly summary: Summary,
    private readonly onDamage: () => never,
  ) {
    super(file.head.name);
  }

  entry(index: number): number {
    const number = Math.floor(index / BLOCK_BYTES);
    let block = this.blocks.get(number);
    if (!block) {
      if (this.blocks.size >= KEPT_BLOCKS) this.blocks.clear();
      this.blocks.set(number, (block = this.file.block(number) ?? this.onDamage()));
    }
    return block[index % BLOCK_BYTES];
  }

  summarise(): Summary {
    return this.summary;
  }
}
