import { constants, type FileHandle, open, stat } from 'node:fs/promises';

const CHUNK_BYTES = 64 * 1024;
/** Longer lines are discarded, which bounds the reader's memory use. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Follows a file by name, as `tail -F` does, and passes only complete lines to `onLine`. */
export class FileTailer {
  readonly #path: string;
  readonly #onLine: (line: string) => void;
  readonly #chunk = Buffer.alloc(CHUNK_BYTES);
  #file: FileHandle | undefined;
  #offset = 0;
  #decoder = new TextDecoder();
  /** The incomplete current line; undefined while a line over `MAX_LINE_LENGTH` is being skipped. */
  #partialLine: string | undefined = '';

  constructor(path: string, onLine: (line: string) => void) {
    this.#path = path;
    this.#onLine = onLine;
  }

  /** Reads the lines appended since the previous call. Calls must not overlap. */
  async readLines(): Promise<void> {
    // Handles rotation first: `close` reads the replaced file's remaining lines before the new file is opened.
    if (await this.#isReplaced()) await this.close();
    this.#file ??= await this.#openFile();
    await this.#drainFile();
  }

  /** Reads the open file to its end, emits an unterminated last line, and closes the handle. */
  async close(): Promise<void> {
    await this.#drainFile();
    this.#consumeText('\n');
    await this.#file?.close();
    this.#file = undefined;
    this.#offset = 0;
    this.#decoder = new TextDecoder();
  }

  async #openFile(): Promise<FileHandle | undefined> {
    // An untrusted program controls `#path`: `O_NOFOLLOW` rejects a symlink and `O_NONBLOCK` avoids blocking on a FIFO.
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const fileHandle = await open(this.#path, flags).catch(() => undefined);
    if ((await fileHandle?.stat())?.isFile()) return fileHandle;
    await fileHandle?.close();
    return undefined;
  }

  async #isReplaced(): Promise<boolean> {
    if (!this.#file) return false;
    const [openFileStats, pathStats] = await Promise.all([
      this.#file.stat(),
      stat(this.#path).catch(() => undefined),
    ]);
    return (
      pathStats !== undefined && (pathStats.ino !== openFileStats.ino || openFileStats.size < this.#offset)
    );
  }

  async #drainFile(): Promise<void> {
    while (this.#file) {
      const { bytesRead } = await this.#file.read(this.#chunk, 0, CHUNK_BYTES, this.#offset);
      if (bytesRead === 0) return;
      this.#offset += bytesRead;
      this.#consumeText(this.#decoder.decode(this.#chunk.subarray(0, bytesRead), { stream: true }));
    }
  }

  #consumeText(text: string): void {
    for (const [index, segment] of text.split('\n').entries()) {
      if (index > 0) {
        if (this.#partialLine) this.#onLine(this.#partialLine);
        this.#partialLine = '';
      }
      if (this.#partialLine === undefined) continue;
      this.#partialLine =
        this.#partialLine.length + segment.length > MAX_LINE_LENGTH ? undefined : this.#partialLine + segment;
    }
  }
}
