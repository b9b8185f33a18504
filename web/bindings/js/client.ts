// The page's end of the engine worker.

import { failure } from './errors.ts';
import type { Answer, Job, Spawn, Thread } from './protocol.ts';
import type { Controls, ErrorCode } from './types.ts';

interface Pending extends Controls<never> {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  /** The job, until a crash has made it be sent a second time. */
  job?: Job | undefined;
}

/** Starts a worker when it is first needed, and another if that one fails. */
export class Client {
  readonly #pending = new Map<number, Pending>();
  readonly #spawn: Spawn;
  #worker: Thread | undefined;
  #lastId = 0;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  async ask(job: Job, { signal, onProgress }: Controls<never> = {}): Promise<unknown> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = (): void => {
      this.#worker?.postMessage({ id, cancel: true });
      this.#pending.get(id)?.reject(signal?.reason);
      this.#pending.delete(id);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress, job });
        this.#started().postMessage({ id, job });
        this.#worker?.hold?.(true);
      });
    } finally {
      this.#pending.delete(id);
      this.#worker?.hold?.(this.#pending.size > 0);
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Ends the worker and fails what was waiting for it. */
  stop(why: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const pending of this.#pending.values()) pending.reject(failure('closed', why));
  }

  /** After a crash, each job gets one more try in a new worker. */
  #restart(code: ErrorCode, why: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, pending] of this.#pending) {
      if (pending.job) this.#started().postMessage({ id, job: pending.job });
      else pending.reject(failure(code, why));
      pending.job = undefined;
    }
  }

  #started(): Thread {
    if (!this.#worker) {
      let hasCome = false;
      const worker = this.#spawn(
        (answer) => {
          hasCome = true;
          if (this.#worker === worker) this.#receive(answer);
        },
        (why) => this.#worker === worker && this.#restart(hasCome ? 'engine-failed' : 'load-failed', why),
      );
      this.#worker = worker;
    }
    return this.#worker;
  }

  /** An answer that nobody waits for any more is dropped. */
  #receive(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    if ('progress' in answer) pending?.onProgress?.(answer.progress as never);
    else if ('result' in answer) pending?.resolve(answer.result);
    else if (answer.fatal) this.#restart(answer.code, answer.error);
    else pending?.reject(failure(answer.code, answer.error));
  }
}
