// A file of whole lines that is only added to, by one process at a time.
import * as fs from 'node:fs';
import { causeOfFileError, ExitStatus, refusal, tell } from '../io/output';

/** A write survives the process at once, and a power cut within this time or by the next write. */
const SYNC_MS = 2000;
const NEWLINE = 10;

/** A holder touches its lock each second. One left by `kill -9` is taken over after this silence. */
const STALE_MS = 3000;

/** Keeps a second process off the file. Returns what releases it. */
async function lockFile(file: string): Promise<() => Promise<void>> {
  // Loaded late, since it takes over Ctrl-C, which a long loop would then not hear.
  const { lock } = await import('proper-lockfile');
  return lock(file, {
    // Version 0.1 may have left a plain file named FILE.lock, which the library cannot take over.
    lockfilePath: `${file}.locked`,
    realpath: false,
    stale: STALE_MS,
    update: 1000,
    retries: { retries: 18, factor: 1, minTimeout: 250 },
    onCompromised() {
      tell(`Another process has taken over ${file}, so this one stops.`);
      process.exit(ExitStatus.Refused);
    },
  }).catch((error: unknown) => {
    throw refusal(
      (error as NodeJS.ErrnoException).code === 'ELOCKED'
        ? `${file} is in use: another process is already running it. Wait for it, or choose another --out.`
        : `Cannot write ${file}: ${causeOfFileError(error)}.`,
    );
  });
}

export class AppendFile {
  private descriptor: number | null = null;
  private sync: NodeJS.Timeout | null = null;

  private constructor(
    readonly path: string,
    private readonly unlock: () => Promise<void>,
    private readonly found: Buffer,
  ) {}

  /** Changes nothing, and makes no file. */
  static async open(path: string): Promise<AppendFile> {
    if (fs.existsSync(path) && !fs.statSync(path).isFile())
      throw refusal(`Cannot write ${path}: it is not a plain file.`);
    const unlock = await lockFile(fs.existsSync(path) ? fs.realpathSync(path) : path);
    return new AppendFile(
      path,
      unlock,
      fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0),
    );
  }

  /** What it held when it was opened. */
  get text(): string {
    return this.found.toString().replace(/^\ufeff/, '');
  }

  /** If it is empty, or was cut off within a first line that has this `start`, writes it anew. */
  beginIfNew(start: string, makeText: () => string): boolean {
    if (this.found.includes(NEWLINE) || !start.startsWith(this.text.slice(0, start.length)))
      return false;
    this.mend(true);
    this.append(makeText());
    return true;
  }

  /** Makes it end with a whole line: by dropping a `torn` one, or by ending a sound one. */
  mend(torn: boolean): void {
    const whole = this.found.lastIndexOf(NEWLINE) + 1;
    if (whole === this.found.length) return;
    if (torn) this.write((descriptor) => fs.ftruncateSync(descriptor, whole));
    else this.append('\n');
  }

  /** All of `text` is added, or none of it. */
  append(text: string): void {
    this.write((descriptor) => {
      const { size } = fs.fstatSync(descriptor);
      try {
        fs.writeFileSync(descriptor, text);
      } catch (error) {
        fs.ftruncateSync(descriptor, size);
        throw error;
      }
    });
    this.sync ??= setTimeout(() => this.flush(), SYNC_MS);
  }

  async close(): Promise<void> {
    this.flush();
    if (this.descriptor !== null) fs.closeSync(this.descriptor);
    this.descriptor = null;
    await this.unlock();
  }

  private flush(): void {
    clearTimeout(this.sync ?? undefined);
    this.sync = null;
    try {
      if (this.descriptor !== null) fs.fdatasyncSync(this.descriptor);
    } catch {
      // Some file systems cannot. One that is full says so at the next write.
    }
  }

  private write(change: (descriptor: number) => void): void {
    try {
      change((this.descriptor ??= fs.openSync(this.path, 'a')));
    } catch (error) {
      throw refusal(
        `Cannot write ${this.path}: ${causeOfFileError(error)}. What was saved is intact, and the same command carries on from there.`,
      );
    }
  }
}
