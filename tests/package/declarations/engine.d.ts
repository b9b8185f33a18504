import type { Game } from './game.js';
import type { ExplainOptions, Explanation, Review, ReviewOptions, RingoSide, SearchOptions, SearchResult, Side, SolveOptions } from './types.js';
export { Game } from './game.js';
export type * from './types.js';
/** Loads the rules. Wait for it before making a `Game`; calling it again does no harm. */
export default function init(): Promise<void>;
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
    /** Grades every move, as `reversi review --json` does. */
    review(game: Game, options?: ReviewOptions): Review;
    /** Grades a move in the position that the game has now, and says why. The move is not played. */
    explain(game: Game, move: string, options?: ExplainOptions): Explanation;
    /** Forgets earlier searches. */
    clear(): void;
}
