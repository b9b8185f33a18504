// The page's end of the engine worker.

import { PATIENCE } from './fetch.ts';
import type { Answer, Job, Request } from './protocol.ts';
import { refetchWorker, spawnWorker } from './spawn.ts';
import type { Controls } from './types.ts';

interface Pending extends Controls {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  /** The job, until a crash has made it be sent a second time. */
  job?: Job | undefined;
}

/** Starts a worker when it is first needed, and another if that one fails. */
export class Client {
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #lastId = 0;
  /** A download that hangs holds up later ones of the same file, unless they go past the cache. */
  #hasHung = false;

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
        this.#pending.set(id, { resolve, reject, onProgress, job });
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

  /** After a crash, each job gets one more try in a new worker. */
  #restart(why: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, pending] of this.#pending) {
      if (pending.job) this.#started().postMessage({ id, job: pending.job } satisfies Request);
      else pending.reject(new Error(why));
      pending.job = undefined;
    }
  }

  #started(): Worker {
    if (!this.#worker) {
      if (this.#hasHung) refetchWorker().catch(() => undefined);
      const worker = spawnWorker();
      const fail = (why: string): void => {
        if (this.#worker !== worker) return;
        this.#hasHung = silence !== undefined;
        this.#restart(why);
      };
      let silence: ReturnType<typeof setTimeout> | undefined = setTimeout(fail, PATIENCE, 'the engine did not come');
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        clearTimeout(silence);
        silence = undefined;
        this.#receive(data);
      };
      worker.onerror = async (event) => {
        // The requests fail with it, so the page's own error handler need not hear of it too.
        event.preventDefault();
        if (silence) await refetchWorker().catch(() => undefined);
        fail(event.message || 'the engine could not start');
      };
      this.#worker = worker;
    }
    return this.#worker;
  }

  /** An answer that nobody waits for any more is dropped. */
  #receive(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    if ('progress' in answer) pending?.onProgress?.(answer.progress);
    else if ('result' in answer) pending?.resolve(answer.result);
    else if (answer.fatal) this.#restart(answer.error);
    else pending?.reject(new Error(answer.error));
  }
}
