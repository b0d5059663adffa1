/**
 * `Deno.stdin.readable`. A real stream reads ahead through its pipes, so it would seem to wait for
 * input when the program does not. This one reads only when its last consumer does.
 */

import { decode } from "./channel.ts";

type Read<T> = () => Promise<IteratorResult<T, undefined>>;

/** The turns of the microtask queue in which a transform's output reaches its reader. */
const TRANSFORM_TURNS = 20;

/** Reads through any transform, feeding it one chunk at a time until it gives something. */
function through<T, U>(read: Read<T>, transform: TransformStream<T, U>): Read<U> {
  const [writer, reader] = [transform.writable.getWriter(), transform.readable.getReader()];
  return async () => {
    let given = false;
    const result = reader.read();
    result.then(() => given = true, () => given = true);
    while (true) {
      for (let turn = 0; turn < TRANSFORM_TURNS && !given; turn++) await null;
      if (given) return result as ReturnType<Read<U>>;
      const { done, value } = await read();
      (done ? writer.close() : writer.write(value)).catch(() => {});
      if (done) return result as ReturnType<Read<U>>;
    }
  };
}

/** `TextDecoderStream`, which is made only if something other than standard input is piped to it. */
export class LazyDecoderStream {
  #real: TextDecoderStream | undefined;

  constructor(readonly encoding = "utf-8") {}

  get readable(): ReadableStream<string> {
    return (this.#real ??= new TextDecoderStream(this.encoding)).readable;
  }

  get writable(): WritableStream<BufferSource> {
    return (this.#real ??= new TextDecoderStream(this.encoding)).writable;
  }
}

export class InputStream<T> {
  readonly locked = false;
  readonly #read: Read<T>;

  constructor(read: Read<T>) {
    this.#read = read;
  }

  getReader(): object {
    const closed = new Promise(() => {});
    return { read: this.#read, releaseLock(): void {}, cancel: this.cancel, closed };
  }

  values(): AsyncIterableIterator<T> {
    const iterator = {
      next: this.#read,
      return: () => Promise.resolve({ done: true as const, value: undefined }),
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<T> {
    return this.values();
  }

  pipeThrough(transform: TransformStream<T, unknown>): InputStream<unknown> {
    if (!(transform instanceof LazyDecoderStream)) {
      return new InputStream(through(this.#read, transform));
    }
    return new InputStream(async () => {
      const result = await this.#read();
      return result.done ? result : { done: false, value: decode(result.value as Uint8Array) };
    });
  }

  async pipeTo(destination: WritableStream<T>): Promise<void> {
    const writer = destination.getWriter();
    for await (const chunk of this) await writer.write(chunk);
    await writer.close();
  }

  cancel(): Promise<void> {
    return Promise.resolve();
  }
}
