import type { GameOptions, GameResult, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
export type { GameOptions, GameResult, Line, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
/** Loads the rules. Wait for it before making a `Game`; calling it again does no harm. */
export default function init(): Promise<void>;
/** A start position and the moves played from it. Passes are automatic. */
export declare class Game {
    #private;
    /** A game at the start. */
    constructor(options?: GameOptions);
    /**
     * Reads a transcript, a position with or without moves after it, or a link.
     * Throws an `Error` that names the cause, and the move if one is at fault.
     */
    static parse(text: string, options?: GameOptions): Game;
    /** The sides, the one that opens the game first. */
    get sides(): readonly Side[];
    /** The 64 cells from a1 to h8: `X` for Black, `O` for White and `-` for an empty square. */
    board(): string;
    /** The board, a space, and `X` or `O` to move. */
    position(): string;
    /** The side to move, or `null` once the game is over. */
    turn(): Side | null;
    /** Where the side to move may play, such as `['d3', 'c4', 'f5', 'e6']`. */
    legalMoves(): string[];
    /** Plays a move. If it is illegal, throws an `Error` that says why, and changes nothing. */
    play(move: string): void;
    /** Takes back the last move and returns it, or returns `null` at the start. */
    undo(): string | null;
    /** How the game ended, or `null` while it goes on. */
    result(): GameResult | null;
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
    search(game: Game, options?: SearchOptions): SearchResult;
    /** Finds the best move and its exact score, however long that takes. Throws if the game is over. */
    solve(game: Game, options?: SolveOptions): SearchResult;
    /** Forgets earlier searches. */
    clear(): void;
}
