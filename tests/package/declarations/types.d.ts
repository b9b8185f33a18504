/** A side, and the colour of its discs. */
export type Side = 'black' | 'white';
export interface GameOptions {
    /** The rule set. The default, and so far the only one, is `'standard'`. */
    rules?: string;
}
export interface GameResult {
    /** `null` for a draw. */
    winner: Side | null;
    /** Why the game ended: `'played-out'` when neither side can move. */
    reason: string;
    /** The discs on the board. */
    discs: Record<Side, number>;
    /** The tournament score, in which empty squares go to the winner. */
    score: Record<Side, number>;
}
/** A search ends at the first limit it meets, or when the position is solved. With none, it takes one second. */
export interface SearchOptions extends SolveOptions {
    /** Stop after this many milliseconds. */
    timeMs?: number;
    /** Look at most this many moves ahead. */
    depth?: number;
    /** Play as this level does, from 1 to 10, its mistakes included. */
    level?: number;
    /** Whether a search for one line may answer from the opening book. The default is `true`. */
    book?: boolean;
    /** Varies the choice among book moves, and a level's mistakes. The default is 0. */
    seed?: number;
}
export interface SolveOptions {
    /** How many of the best moves to value: 1 by default, `Infinity` for all. */
    lines?: number;
}
/** A move and its value. */
export interface Line {
    move: string;
    /** The final margin, in discs, that the side to move can expect. */
    score: number;
    kind: 'book' | 'estimate' | 'exact';
    /** The result for the side to move, where it is proven. */
    outcome: 'win' | 'draw' | 'loss' | null;
    /** The move and the play expected after it, passes left out. */
    line: string[];
}
/** The engine's choice, and how it got there. */
export interface SearchResult extends Line {
    /** How many moves ahead the last finished pass looked: 0 for a book move. */
    depth: number;
    /** How many positions were visited. */
    nodes: number;
    /** As many moves as the option `lines` asked for, the engine's choice first. */
    lines: Line[];
}
/** For a search in a worker. */
export interface Controls {
    /** Aborting stops the search, and the promise rejects with the signal's reason. */
    signal?: AbortSignal | undefined;
    /** Receives the result of the newest finished pass, now and then. */
    onProgress?: ((progress: SearchResult) => void) | undefined;
}
