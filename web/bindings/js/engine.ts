// `reversi-board/engine`: the rules, and an engine that blocks while it thinks.

import type * as wasm from '#bindings';
import { speaker, type Unspoken } from './coach.js';
import { loadEngine, loadModule } from './core.ts';
import { failure } from './errors.ts';
import type { Game } from './game.ts';
import { taskOf } from './jobs.ts';
import type { Task } from './protocol.ts';
import type {
  ExplainOptions,
  Explanation,
  Review,
  ReviewOptions,
  RingoSide,
  SearchOptions,
  SearchResult,
  Side,
  SolveOptions,
} from './types.ts';

export { Game } from './game.ts';
export type * from './types.ts';

/** Loads the rules. Wait for it before making a `Game`; calling it again does no harm. */
export default function init(): Promise<void> {
  return loadModule();
}

/** An engine for Node and workers. Its methods block; in a page, use `reversi-board/worker`. */
export class Engine {
  readonly #engine: wasm.Engine;

  private constructor(engine: wasm.Engine) {
    if (!engine) throw failure('bad-argument', 'an engine is made by `await Engine.load()`', TypeError);
    this.#engine = engine;
  }

  /** Fetches the weights and makes an engine, which takes about 35 MB. */
  static async load(): Promise<Engine> {
    return new Engine(await loadEngine());
  }

  /** Searches for the best move. Throws if the game is over. */
  search<Sides extends Side | RingoSide>(game: Game<Sides>, options: SearchOptions = {}): SearchResult {
    return this.#run(taskOf('search', game, options, ''));
  }

  /** Finds the best move and its exact score, however long that takes. Throws if the game is over. */
  solve<Sides extends Side | RingoSide>(game: Game<Sides>, options: SolveOptions = {}): SearchResult {
    return this.#run(taskOf('solve', game, options, ''));
  }

  /** Grades every move, as `reversi review --json` does. */
  review(game: Game, options: ReviewOptions = {}): Review {
    return this.#run(taskOf('review', game, options, ''));
  }

  /** Grades a move in the position that the game has now, and says why. The move is not played. */
  explain(game: Game, move: string, options: ExplainOptions = {}): Explanation {
    return speaker(options)(this.#run<Unspoken>(taskOf('explain', game, options, move)));
  }

  /** Forgets earlier searches. */
  clear(): void {
    this.#engine.clear();
  }

  #run<Result>({ kind, game, move, options }: Task): Result {
    const search = this.#engine.task(kind, game, move, options);
    try {
      let result = null;
      while (!result) result = search.advance(this.#engine, Number.POSITIVE_INFINITY);
      return result;
    } finally {
      search.free();
    }
  }
}
