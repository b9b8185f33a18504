// The page's end of the engine worker.

import type { Answer, Job, Request } from './protocol.ts';
import type { SearchResult } from './types.ts';

export interface Controls {
  /** Aborting stops the search, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Receives the result of the newest finished pass, now and then. */
  onProgress?: ((progress: SearchResult) => void) | undefined;
}

interface Pending extends Controls {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Starts a worker when it is first needed, and another if that one fails. */
export class Client {
  readonly #spawn: () => Worker;
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  async ask(job: Job, { signal, onProgress }: Controls = {}): Promise<unknown> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = (): void => {
      this.#worker?.postMessage({ id, cancel: true } satisfies Request);
      this.#pending.get(id)?.reject(signal?.reason);
      this.#pending.delete(id);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress });
        this.#started().postMessage({ id, job } satisfies Request);
      });
    } finally {
      this.#pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Ends the worker and fails what was waiting for it. */
  stop(why: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const pending of this.#pending.values()) pending.reject(new Error(why));
  }

  #started(): Worker {
    if (!this.#worker) {
      this.#worker = this.#spawn();
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#receive(data);
      this.#worker.onerror = (event) => this.stop(event.message || 'the engine could not start');
    }
    return this.#worker;
  }

  /** An answer that nobody waits for any more is dropped. */
  #receive(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    if ('progress' in answer) pending?.onProgress?.(answer.progress);
    else if ('result' in answer) pending?.resolve(answer.result);
    else if (answer.fatal) this.stop(answer.error);
    else pending?.reject(new Error(answer.error));
  }
}
