// `reversi-board/worker`: the engine for pages. It thinks in a worker of its own, and answers with promises.

import { Client } from './client.ts';
import type { Game } from './engine.js';
import { STATE } from './protocol.ts';
import type { Controls, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.ts';

export { default, Game } from './engine.js';
export type {
  Controls,
  GameOptions,
  GameResult,
  Line,
  RingoSide,
  SearchOptions,
  SearchResult,
  Side,
  SolveOptions,
} from './types.ts';

/** Requests are served one at a time, in order. */
export class Engine {
  #client: Client | undefined;

  private constructor(client: Client) {
    if (!client) throw new TypeError('an engine is made by `await Engine.load()`');
    this.#client = client;
  }

  /** Starts a worker, and waits until it has fetched the weights. */
  static async load(): Promise<Engine> {
    const client = new Client();
    await client.ask({ kind: 'wake' });
    return new Engine(client);
  }

  /** Searches for the best move in the position that the game has now. Rejects if the game is over. */
  search<Sides extends Side | RingoSide>(
    game: Game<Sides>,
    options: SearchOptions & Controls = {},
  ): Promise<SearchResult> {
    return this.#run('search', game, options);
  }

  /** Finds the best move and its exact score, however long that takes. Rejects if the game is over. */
  solve<Sides extends Side | RingoSide>(
    game: Game<Sides>,
    options: SolveOptions & Controls = {},
  ): Promise<SearchResult> {
    return this.#run('solve', game, options);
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
    if (!this.#client) throw new Error('the engine is closed');
    return this.#client;
  }

  async #run<Sides extends Side | RingoSide>(
    kind: 'search' | 'solve',
    game: Game<Sides>,
    { signal, onProgress, ...options }: SearchOptions & Controls,
  ): Promise<SearchResult> {
    return (await this.#open().ask({ kind, position: game[STATE](), options }, { signal, onProgress })) as SearchResult;
  }
}
