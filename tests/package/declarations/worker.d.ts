import type { Game } from './game.js';
import type { Controls, ExplainOptions, Explanation, Review, ReviewOptions, ReviewProgress, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
export { default, Game } from './engine.js';
export type * from './types.js';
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
    /** Grades every move, as `reversi review --json` does. */
    review(game: Game, options?: ReviewOptions & Controls<ReviewProgress>): Promise<Review>;
    /** Grades a move in the position that the game has now, and says why. The move is not played. */
    explain(game: Game, move: string, options?: ExplainOptions & Pick<Controls, 'signal'>): Promise<Explanation>;
    /** Forgets earlier searches. */
    clear(): Promise<void>;
    /** Ends the worker and frees its memory. Requests under way, and any later ones, reject. */
    close(): void;
}
