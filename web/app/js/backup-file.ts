// A backup file, written and read as a stream: lines of text, compressed with gzip.

import { saveBlob } from './save-file.ts';

export class BackupWriter {
  readonly #writer: WritableStreamDefaultWriter<string>;
  readonly #file: Promise<Blob>;

  constructor() {
    const { readable, writable } = new TextEncoderStream();
    this.#writer = writable.getWriter();
    this.#file = new Response(readable.pipeThrough(new CompressionStream('gzip'))).blob();
  }

  write(text: string): Promise<void> {
    return this.#writer.write(text);
  }

  async save(name: string): Promise<void> {
    await this.#writer.close();
    saveBlob(await this.#file, name);
  }
}

export class BackupReader {
  /** The share of the file that has been read. */
  progress = 0;
  readonly #lines: AsyncGenerator<string, undefined>;

  /** A line of more than `longest` letters is given as far as it has come, and is the last. */
  constructor(file: Blob, longest: number) {
    this.#lines = this.#read(file, longest);
  }

  /** Nothing at the end. It throws where the file is damaged or cut short. */
  async line(): Promise<string | undefined> {
    return (await this.#lines.next()).value;
  }

  async *#read(file: Blob, longest: number): AsyncGenerator<string, undefined> {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    // Version 1 is one text, and is not compressed. Nor is a file that Safari has unpacked on its way to the disk.
    const isPacked = first === 0x1f && second === 0x8b;
    let offset = 0;
    // Small slices, so that little is unpacked ahead of its use.
    const bytes = new ReadableStream<BufferSource>({
      pull: async (controller) => {
        const slice = await file.slice(offset, offset + 65_536).arrayBuffer();
        offset += slice.byteLength;
        this.progress = offset / (file.size || 1);
        if (slice.byteLength > 0) controller.enqueue(slice);
        else controller.close();
      },
    });
    const plain = isPacked ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes;
    const reader = plain.pipeThrough(new TextDecoderStream('utf-8', { fatal: true })).getReader();
    let rest = '';
    for (let next = await reader.read(); !next.done && rest.length <= longest; next = await reader.read()) {
      const [end = '', ...lines] = next.value.split('\n');
      rest += end;
      for (const line of lines) {
        yield rest;
        rest = line;
      }
    }
    if (rest) yield rest;
  }
}
