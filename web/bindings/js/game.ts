// The rules, for the package.

import * as wasm from '#bindings';
import { requireInit } from './core.ts';
import { failure, requireOptions, requireText } from './errors.ts';
import { Handle } from './handle.ts';
import { SAVED } from './jobs.ts';
import type {
  FileEntry,
  FileOptions,
  Format,
  GameOptions,
  GameResult,
  ReversiError,
  RingoSide,
  Rules,
  Side,
  Tags,
  Turn,
} from './types.ts';

function parse(text: string, options: GameOptions): Handle {
  requireInit();
  const { rules = 'standard' } = requireOptions(options);
  return new Handle(wasm.Game.parse(requireText(text, 'a game'), requireText(rules, 'the option "rules"')));
}

function bytesOf(value: unknown, what: string): Uint8Array {
  if (value instanceof Uint8Array || value instanceof ArrayBuffer) return new Uint8Array(value as ArrayBuffer);
  throw failure('bad-argument', `${what} must be a Uint8Array or an ArrayBuffer`, TypeError);
}

function open(file: unknown, options: FileOptions): wasm.Games {
  requireInit();
  const { encoding, players = new Uint8Array(), events = new Uint8Array() } = requireOptions(options);
  if (typeof file === 'string') return wasm.Games.ofText(file);
  return wasm.Games.ofBytes(
    bytesOf(file, 'a file that is not a string'),
    encoding && requireText(encoding, 'the option "encoding"'),
    bytesOf(players, 'the option "players"'),
    bytesOf(events, 'the option "events"'),
  );
}

/**
 * A start position and the moves played from it. Passes are automatic.
 * For Ringo, name its sides: `new Game<RingoSide>({ rules: 'ringo' })`.
 */
export class Game<Sides extends Side | RingoSide = Side> {
  readonly #handle: Handle;

  /** A game at the start. */
  constructor(options: GameOptions = {}) {
    this.#handle = options instanceof Handle ? options : parse('', options);
  }

  static #of<Sides extends Side | RingoSide>(handle: Handle): Game<Sides> {
    return new Game(handle as GameOptions);
  }

  get #game(): wasm.Game {
    return this.#handle.game;
  }

  /**
   * Reads a transcript, a position with or without moves after it, a score sheet, a link, GGF, SGF, PGN or Othello
   * Quest's JSON. Of a text with several games, it reads the first.
   * Throws an `Error` that names the cause, and the move if one is at fault.
   */
  static parse<Sides extends Side | RingoSide = Side>(text: string, options: GameOptions = {}): Game<Sides> {
    return Game.#of(parse(text, options));
  }

  /**
   * Reads every game of a file, from its text or its bytes. A game that cannot be read has an entry too, with the error.
   * Throws only if the file as a whole cannot be read.
   */
  static parseAll(file: string | Uint8Array | ArrayBuffer, options: FileOptions = {}): FileEntry<Game>[] {
    const games = open(file, options);
    try {
      return Array.from({ length: games.count() }, (_, index) => {
        const { tags, game }: { tags: Tags; game: string | ReversiError } = games.read(index);
        return typeof game === 'string'
          ? { tags, game: Game.#of(new Handle(game)), error: null }
          : { tags, game: null, error: game };
      });
    } finally {
      games.free();
    }
  }

  /** A copy, with the names, variations and comments. */
  clone(): Game<Sides> {
    return Game.#of(new Handle(this.#handle.saved));
  }

  /** The sides, the one that opens the game first. */
  get sides(): readonly Sides[] {
    return Object.freeze(this.#game.sides() as Sides[]);
  }

  /** The rule set in play. */
  get rules(): Rules {
    return this.#game.rules() as Rules;
  }

  /** The names and other facts that its file gave. */
  get tags(): Tags {
    return this.#game.tags();
  }

  /** @internal */
  [SAVED](): string {
    return this.#handle.saved;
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

  /** The squares that a move would turn, or in Ringo the piece that it would capture. An illegal move turns none. */
  flips(move: string): string[] {
    return this.#game.flips(requireText(move, 'a move'));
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

  /** Each turn with its side. A pass is the move `'pass'`. */
  history(): Turn<Sides>[] {
    return this.#game.history();
  }

  /** The game as text, as `reversi convert --to` writes it. A link is a fragment, to follow the address of the app. */
  export(format: Format = 'pgn'): string {
    return this.#game.export(requireText(format, 'a format'));
  }

  /** Counts the ways to play so many more moves, as `reversi perft` does. */
  perft(depth: number): number {
    if (!Number.isInteger(depth) || depth < 0 || depth > 128)
      throw failure('bad-argument', 'the depth must be a whole number from 0 to 128', RangeError);
    return this.#game.perft(depth);
  }
}
