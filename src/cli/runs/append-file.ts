// A file of whole lines that is only added to, by one process at a time.
import {
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { causeOfFileError, ExitStatus, Failure } from '../failure';
import { type Lock, lockFile } from './lock';

/** A write survives the process at once, and a power cut within this time or by the next write. */
const SYNC_MS = 2000;
const NEWLINE = 10;

export class AppendFile {
  private descriptor: number | null = null;
  private sync: NodeJS.Timeout | null = null;

  private constructor(
    readonly path: string,
    private readonly lock: Lock,
    private readonly found: Buffer,
  ) {}

  /** Changes nothing, and makes no file. */
  static async open(path: string): Promise<AppendFile> {
    if (existsSync(path) && !statSync(path).isFile())
      throw new Failure(`Cannot write ${path}: it is not a plain file.`, ExitStatus.Refused);
    const lock = await lockFile(existsSync(path) ? realpathSync(path) : path);
    return new AppendFile(path, lock, existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
  }

  /** What it held when it was opened. */
  get text(): string {
    return this.found.toString().replace(/^\ufeff/, '');
  }

  /** Whether it is empty, or was cut off within a first line that begins so. */
  isUnbegun(start: string): boolean {
    return !this.found.includes(NEWLINE) && start.startsWith(this.text.slice(0, start.length));
  }

  /** Makes it end with a whole line: by dropping a `torn` one, or by ending a sound one. */
  mend(torn: boolean): void {
    const whole = this.found.lastIndexOf(NEWLINE) + 1;
    if (whole === this.found.length) return;
    if (torn) this.write((descriptor) => ftruncateSync(descriptor, whole));
    else this.append('\n');
  }

  /** All of `text` is added, or none of it. */
  append(text: string): void {
    this.write((descriptor) => {
      const { size } = fstatSync(descriptor);
      try {
        writeFileSync(descriptor, text);
      } catch (error) {
        ftruncateSync(descriptor, size);
        throw error;
      }
    });
    this.sync ??= setTimeout(() => this.flush(), SYNC_MS);
  }

  close(): void {
    this.flush();
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
    this.lock.release();
  }

  private flush(): void {
    clearTimeout(this.sync ?? undefined);
    this.sync = null;
    try {
      if (this.descriptor !== null) fdatasyncSync(this.descriptor);
    } catch {
      // Some file systems cannot. One that is full says so at the next write.
    }
  }

  private write(change: (descriptor: number) => void): void {
    this.lock.check();
    try {
      change((this.descriptor ??= openSync(this.path, 'a')));
    } catch (error) {
      throw new Failure(
        `Cannot write ${this.path}: ${causeOfFileError(error)}. What was saved is intact, and the same command carries on from there.`,
        ExitStatus.Refused,
      );
    }
  }
}
