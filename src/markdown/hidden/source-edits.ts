/** A half-open range of UTF-16 offsets. */
export interface Range {
  start: number;
  end: number;
}

/** Text derived from a source string, with the source range of each of its code units. */
export class MappedText {
  text = '';
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  /** Appends `text`, which is at `offset` in the source. */
  appendSource(text: string, offset: number): void {
    this.text += text;
    for (let index = 0; index < text.length; index++) {
      this.starts.push(offset + index);
      this.ends.push(offset + index + 1);
    }
  }

  /**
   * Appends `text` and maps each of its code units to `range`, which defaults to the empty range at the current end.
   */
  appendGenerated(text: string, range?: Range): void {
    const lastEnd = this.ends.at(-1) ?? 0;
    this.text += text;
    for (let index = 0; index < text.length; index++) {
      this.starts.push(range?.start ?? lastEnd);
      this.ends.push(range?.end ?? lastEnd);
    }
  }

  /** Appends the range `start` to `end` of `mappedText`, with its source ranges. */
  appendSlice(mappedText: MappedText, start: number, end: number): void {
    this.text += mappedText.text.slice(start, end);
    for (let index = start; index < end; index++) {
      this.starts.push(mappedText.starts[index] ?? 0);
      this.ends.push(mappedText.ends[index] ?? 0);
    }
  }

  toSourceRange(start: number, end: number): Range {
    const sourceStart = this.starts[start] ?? 0;
    return { start: sourceStart, end: end > start ? (this.ends[end - 1] ?? 0) : sourceStart };
  }
}

/** An empty HTML comment, used to separate Markdown constructs without adding text. */
export const EMPTY_COMMENT = '<!---->';

/** A set of possibly overlapping removals from `source`. */
export class SourceEdits {
  readonly source: string;
  private readonly removalMask: Uint8Array;
  private readonly replacements = new Map<number, string>();
  private readonly separators = new Map<number, string>();
  private readonly escapedOffsets = new Set<number>();

  constructor(source: string) {
    this.source = source;
    this.removalMask = new Uint8Array(source.length);
  }

  /** Removes a range. `separator` replaces it only if the adjacent text would otherwise parse differently. */
  remove({ start, end }: Range, separator = ''): void {
    if (end <= start) return;
    this.removalMask.fill(1, start, end);
    if (separator) this.separators.set(start, separator);
  }

  replace(range: Range, text: string): void {
    this.remove(range);
    this.replacements.set(range.start, text);
  }

  /**
   * Marks the character at `offset`, which precedes a removal, to be escaped if `apply` is called with `useSeparators`.
   */
  escape(offset: number): void {
    if (!this.isRemoved(offset)) this.escapedOffsets.add(offset);
  }

  isRemoved(offset: number): boolean {
    return this.removalMask[offset] === 1;
  }

  /**
   * Returns the edited source. Each contiguous removed range uses only the replacement or separator at its start
   * offset.
   */
  apply({ useSeparators }: { useSeparators: boolean }): string {
    const parts: string[] = [];
    let offset = 0;
    for (let start = this.removalMask.indexOf(1); start >= 0; start = this.removalMask.indexOf(1, offset)) {
      const separator = useSeparators ? this.separators.get(start) : undefined;
      const text = this.source.slice(offset, start);
      const isEscaped = useSeparators && this.escapedOffsets.has(start - 1);
      parts.push(
        isEscaped ? `${text.slice(0, -1)}\\${text.slice(-1)}` : text,
        this.replacements.get(start) ?? separator ?? '',
      );
      offset = start;
      while (this.isRemoved(offset)) offset++;
    }
    return parts.join('') + this.source.slice(offset);
  }
}
