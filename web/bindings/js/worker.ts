// `reversi-board/worker`: the engine for pages and servers. It thinks in a worker of its own, and answers with promises.

import { Client } from './client.ts';
import { speaker, type Unspoken } from './coach.js';
import { failure } from './errors.ts';
import type { Game } from './game.ts';
import { taskOf } from './jobs.ts';
import { spawnInNode } from './node.ts';
import type { Task } from './protocol.ts';
import { spawnWorker } from './spawn.ts';
import type {
  Controls,
  ExplainOptions,
  Explanation,
  Review,
  ReviewOptions,
  ReviewProgress,
  RingoSide,
  SearchOptions,
  SearchResult,
  Side,
  SolveOptions,
} from './types.ts';

export { default, Game } from './engine.js';
export type * from './types.ts';

/** Requests are served one at a time, in order. */
export class Engine {
  #client: Client | undefined;

  private constructor(client: Client) {
    if (!client) throw failure('bad-argument', 'an engine is made by `await Engine.load()`', TypeError);
    this.#client = client;
  }

  /** Starts a worker, and waits until it has fetched the weights. */
  static async load(): Promise<Engine> {
    const client = new Client('Worker' in globalThis ? spawnWorker : spawnInNode);
    await client.ask({ kind: 'wake' });
    return new Engine(client);
  }

  /** Searches for the best move in the position that the game has now. Rejects if the game is over. */
  async search<Sides extends Side | RingoSide>(
    game: Game<Sides>,
    options: SearchOptions & Controls = {},
  ): Promise<SearchResult> {
    return this.#run(taskOf('search', game, options, ''), options);
  }

  /** Finds the best move and its exact score, however long that takes. Rejects if the game is over. */
  async solve<Sides extends Side | RingoSide>(
    game: Game<Sides>,
    options: SolveOptions & Controls = {},
  ): Promise<SearchResult> {
    return this.#run(taskOf('solve', game, options, ''), options);
  }

  /** Grades every move, as `reversi review --json` does. */
  async review(game: Game, options: ReviewOptions & Controls<ReviewProgress> = {}): Promise<Review> {
    return this.#run(taskOf('review', game, options, ''), options);
  }

  /** Grades a move in the position that the game has now, and says why. The move is not played. */
  async explain(
    game: Game,
    move: string,
    options: ExplainOptions & Pick<Controls, 'signal'> = {},
  ): Promise<Explanation> {
    return speaker(options)(await this.#run<Unspoken, never>(taskOf('explain', game, options, move), options));
  }

  /** Forgets earlier searches. */
  async clear(): Promise<void> {
    await this.#open().ask({ kind: 'clear' });
  }

  /** Ends the worker and frees its memory. Requests under way, and any later ones, reject. */
  close(): void {
    this.#client?.stop('the engine is closed');
    this.#client = undefined;
  }

  #open(): Client {
    if (!this.#client) throw failure('closed', 'the engine is closed');
    return this.#client;
  }

  #run<Result, Progress>(task: Task, { signal, onProgress }: Controls<Progress>): Promise<Result> {
    if ((signal && !(signal instanceof AbortSignal)) || (onProgress && typeof onProgress !== 'function')) {
      throw failure('bad-argument', '"signal" must be an AbortSignal, and "onProgress" a function', TypeError);
    }
    return this.#open().ask(task, { signal, onProgress }) as Promise<Result>;
  }
}
