// `reversi-board/engine`: the rules, and an engine that blocks while it thinks.

import * as wasm from '#bindings';
import { loadEngine, loadModule, requireInit } from './core.ts';
import { STATE } from './protocol.ts';
import type { GameOptions, GameResult, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.ts';

export type {
  GameOptions,
  GameResult,
  Line,
  RingoSide,
  SearchOptions,
  SearchResult,
  Side,
  SolveOptions,
} from './types.ts';

/** Loads the rules. Wait for it before making a `Game`; calling it again does no harm. */
export default function init(): Promise<void> {
  return loadModule();
}

function requireText(value: unknown, what: string): string {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string`);
  return value;
}

function parse(text: string, { rules = 'standard' }: GameOptions): wasm.Game {
  requireInit();
  return wasm.Game.parse(requireText(text, 'a game'), requireText(rules, 'the option "rules"'));
}

/**
 * A start position and the moves played from it. Passes are automatic.
 * For Ringo, name its sides: `new Game<RingoSide>({ rules: 'ringo' })`.
 */
export class Game<Sides extends Side | RingoSide = Side> {
  #game: wasm.Game;

  /** A game at the start. */
  constructor(options: GameOptions = {}) {
    this.#game = parse('', options);
  }

  /**
   * Reads a transcript, a position with or without moves after it, a score sheet, a link, GGF, SGF, PGN or Othello
   * Quest's JSON. Of a text with several games, it reads the first.
   * Throws an `Error` that names the cause, and the move if one is at fault.
   */
  static parse<Sides extends Side | RingoSide = Side>(text: string, options: GameOptions = {}): Game<Sides> {
    const [parsed, game] = [parse(text, options), new Game<Sides>()];
    game.#game.free();
    game.#game = parsed;
    return game;
  }

  /** The sides, the one that opens the game first. */
  get sides(): readonly Sides[] {
    return Object.freeze(this.#game.sides() as Sides[]);
  }

  /** The rule set in play. */
  get rules(): string {
    return this.#game.rules();
  }

  /** @internal */
  [STATE](): string {
    return this.#game.state();
  }

  /**
   * The 64 cells from a1 to h8: `X` for Black, `O` for White and `-` for an empty square.
   * In Ringo, the 48 cells from a1 to h6 and then the castle's two places, with `X` for an attacker.
   */
  board(): string {
    return this.#game.board();
  }

  /** The position as text. By the standard rules: the board, a space, and `X` or `O` to move. */
  position(): string {
    return this.#game.position();
  }

  /** The side to move, or `null` once the game is over. */
  turn(): Sides | null {
    return (this.#game.turn() as Sides | undefined) ?? null;
  }

  /** Where the side to move may play, such as `['d3', 'c4', 'f5', 'e6']`. */
  legalMoves(): string[] {
    return this.#game.legalMoves();
  }

  /** Plays a move. If it is illegal, throws an `Error` that says why, and changes nothing. */
  play(move: string): void {
    this.#game.play(requireText(move, 'a move'));
  }

  /** Takes back the last move and returns it, or returns `null` at the start. */
  undo(): string | null {
    return this.#game.undo() ?? null;
  }

  /** How the game ended, or `null` while it goes on. */
  result(): GameResult<Sides> | null {
    return this.#game.result();
  }

  /** The moves played, such as `'f5d6c3'`. */
  transcript(): string {
    return this.#game.transcript();
  }

  /** Counts the ways to play so many more moves, as `reversi perft` does. */
  perft(depth: number): number {
    if (!Number.isInteger(depth) || depth < 0 || depth > 128)
      throw new RangeError('the depth must be a whole number from 0 to 128');
    return this.#game.perft(depth);
  }
}

/** An engine for Node and workers. Its methods block; in a page, use `reversi-board/worker`. */
export class Engine {
  readonly #engine: wasm.Engine;

  private constructor(engine: wasm.Engine) {
    if (!engine) throw new TypeError('an engine is made by `await Engine.load()`');
    this.#engine = engine;
  }

  /** Fetches the weights and makes an engine, which takes about 35 MB. */
  static async load(): Promise<Engine> {
    return new Engine(await loadEngine());
  }

  /** Searches for the best move. Throws if the game is over. */
  search<Sides extends Side | RingoSide>(game: Game<Sides>, options: SearchOptions = {}): SearchResult {
    return this.#run(game, options, 'search');
  }

  /** Finds the best move and its exact score, however long that takes. Throws if the game is over. */
  solve<Sides extends Side | RingoSide>(game: Game<Sides>, options: SolveOptions = {}): SearchResult {
    return this.#run(game, options, 'solve');
  }

  /** Forgets earlier searches. */
  clear(): void {
    this.#engine.clear();
  }

  #run<Sides extends Side | RingoSide>(
    game: Game<Sides>,
    options: SearchOptions,
    kind: 'search' | 'solve',
  ): SearchResult {
    const search = this.#engine.search(game[STATE](), options, kind === 'solve');
    try {
      return search.advance(this.#engine, Number.POSITIVE_INFINITY);
    } finally {
      search.free();
    }
  }
}
