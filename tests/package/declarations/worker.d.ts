import type { Game } from './engine.js';
import type { Controls, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
export { default, Game } from './engine.js';
export type { Controls, GameOptions, GameResult, Line, RingoSide, SearchOptions, SearchResult, Side, SolveOptions, } from './types.js';
/** Requests are served one at a time, in order. */
export declare class Engine {
    #private;
    private constructor();
    /** Starts a worker, and waits until it has fetched the weights. */
    static load(): Promise<Engine>;
    /** Searches for the best move in the position that the game has now. Rejects if the game is over. */
    search<Sides extends Side | RingoSide>(game: Game<Sides>, options?: SearchOptions & Controls): Promise<SearchResult>;
    /** Finds the best move and its exact score, however long that takes. Rejects if the game is over. */
    solve<Sides extends Side | RingoSide>(game: Game<Sides>, options?: SolveOptions & Controls): Promise<SearchResult>;
    /** Forgets earlier searches. */
    clear(): Promise<void>;
    /** Ends the worker and frees its memory. Requests under way, and any later ones, reject. */
    close(): void;
}
