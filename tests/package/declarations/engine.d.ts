import type { GameOptions, GameResult, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
export type { GameOptions, GameResult, Line, RingoSide, SearchOptions, SearchResult, Side, SolveOptions, } from './types.js';
/** Loads the rules. Wait for it before making a `Game`; calling it again does no harm. */
export default function init(): Promise<void>;
/**
 * A start position and the moves played from it. Passes are automatic.
 * For Ringo, name its sides: `new Game<RingoSide>({ rules: 'ringo' })`.
 */
export declare class Game<Sides extends Side | RingoSide = Side> {
    #private;
    /** A game at the start. */
    constructor(options?: GameOptions);
    /**
     * Reads a transcript, a position with or without moves after it, a score sheet, a link, GGF, SGF, PGN or Othello
     * Quest's JSON. Of a text with several games, it reads the first.
     * Throws an `Error` that names the cause, and the move if one is at fault.
     */
    static parse<Sides extends Side | RingoSide = Side>(text: string, options?: GameOptions): Game<Sides>;
    /** The sides, the one that opens the game first. */
    get sides(): readonly Sides[];
    /** The rule set in play. */
    get rules(): string;
    /**
     * The 64 cells from a1 to h8: `X` for Black, `O` for White and `-` for an empty square.
     * In Ringo, the 48 cells from a1 to h6 and then the castle's two places, with `X` for an attacker.
     */
    board(): string;
    /** The position as text. By the standard rules: the board, a space, and `X` or `O` to move. */
    position(): string;
    /** The side to move, or `null` once the game is over. */
    turn(): Sides | null;
    /** Where the side to move may play, such as `['d3', 'c4', 'f5', 'e6']`. */
    legalMoves(): string[];
    /** Plays a move. If it is illegal, throws an `Error` that says why, and changes nothing. */
    play(move: string): void;
    /** Takes back the last move and returns it, or returns `null` at the start. */
    undo(): string | null;
    /** How the game ended, or `null` while it goes on. */
    result(): GameResult<Sides> | null;
    /** The moves played, such as `'f5d6c3'`. */
    transcript(): string;
    /** Counts the ways to play so many more moves, as `reversi perft` does. */
    perft(depth: number): number;
}
/** An engine for Node and workers. Its methods block; in a page, use `reversi-board/worker`. */
export declare class Engine {
    #private;
    private constructor();
    /** Fetches the weights and makes an engine, which takes about 35 MB. */
    static load(): Promise<Engine>;
    /** Searches for the best move. Throws if the game is over. */
    search<Sides extends Side | RingoSide>(game: Game<Sides>, options?: SearchOptions): SearchResult;
    /** Finds the best move and its exact score, however long that takes. Throws if the game is over. */
    solve<Sides extends Side | RingoSide>(game: Game<Sides>, options?: SolveOptions): SearchResult;
    /** Forgets earlier searches. */
    clear(): void;
}
