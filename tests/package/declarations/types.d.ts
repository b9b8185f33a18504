/** A side, and the colour of its discs. */
export type Side = 'black' | 'white';
/** A side in Ringo. */
export type RingoSide = 'attacker' | 'defender';
export type Rules = 'standard' | 'classic' | 'boxed' | 'ringo';
/** The names of `reversi convert --to`. */
export type Format = 'board' | 'transcript' | 'link' | 'ggf' | 'sgf' | 'pgn';
export type Language = 'en' | 'ja' | 'ru' | 'uk';
/** docs/library.md says what each means. Later releases may add more. */
export type ErrorCode = 'bad-argument' | 'bad-attribute' | 'bad-encoding' | 'bad-game' | 'bad-position' | 'closed' | 'engine-failed' | 'game-over' | 'illegal-move' | 'load-failed' | 'no-game' | 'not-loaded' | 'too-large' | 'unsolvable' | 'unsupported';
/** Whatever the package throws, apart from the reason of a signal. */
export interface ReversiError extends Error {
    code: ErrorCode;
}
export interface GameOptions {
    /** The default is `'standard'`. A text that tells its own rules keeps them. */
    rules?: Rules;
}
/** For a file that is given as bytes. */
export interface FileOptions {
    /** A label of the Encoding Standard, if the text is not UTF-8. */
    encoding?: string;
    /** WTHOR's `.jou` file. */
    players?: Uint8Array | ArrayBuffer;
    /** WTHOR's `.trn` file. */
    events?: Uint8Array | ArrayBuffer;
}
/** What a file says of a game besides its moves. */
export interface Tags {
    black: string | null;
    white: string | null;
    event: string | null;
    date: string | null;
    /** The name and value of each other tag, in the file's order. */
    other: [string, string][];
}
/** One game of a file, or why it cannot be read. */
export type FileEntry<Game> = {
    tags: Tags;
} & ({
    game: Game;
    error: null;
} | {
    game: null;
    error: ReversiError;
});
export interface Turn<Sides extends string = Side> {
    side: Sides;
    /** A move, or `'pass'`. */
    move: string;
}
export interface GameResult<Sides extends string = Side> {
    /** `null` for a draw. */
    winner: Sides | null;
    /** `'played-out'` when neither side can move. The next six are stated by a file or link, and the rest are Ringo's. */
    reason: 'played-out' | 'resigned' | 'out-of-time' | 'forfeited' | 'left' | 'lost' | 'agreed' | 'castle' | 'captured' | 'blocked' | 'repetition' | 'no-progress';
    /** The discs or pieces on the board. */
    discs: Record<Sides, number>;
    /** By the standard rules, the tournament score, in which empty squares go to the winner. Otherwise as `discs`. */
    score: Record<Sides, number>;
}
/** A search ends at the first limit it meets, or when the position is solved. With none, it takes one second. */
export interface SearchOptions extends SolveOptions {
    /** Stop after this many milliseconds. */
    timeMs?: number;
    /** Look at most this many moves ahead. */
    depth?: number;
    /** Play as this level does, from 0 to 10, its mistakes included. */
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
    /** The final margin, in discs, that the side to move can expect. In Ringo, its lead in pieces, from -7 to 7. */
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
export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
export interface ReviewOptions {
    /** Each step takes about seven times as long, and confirms smaller losses. The default is 0. */
    deeper?: 0 | 1 | 2;
}
/** A move beside the best. */
export interface Verdict {
    move: string;
    /** The move itself, if none is better. */
    best: string;
    grade: Grade;
    /** In discs. */
    loss: number;
    kind: 'estimate' | 'exact';
    /** Each move and the play expected after it, passes left out. */
    line: string[];
    bestLine: string[];
}
export interface ReviewedMove extends Verdict {
    /** From 1, passes left out. */
    number: number;
    side: Side;
    /** Black's expected margin after it. */
    score: number;
}
export interface Tally {
    /** From 0 to 100, or `null` for a side that never had a choice. */
    accuracy: number | null;
    discsLost: number;
    inaccuracies: number;
    mistakes: number;
    blunders: number;
}
export interface Review extends Omit<Tags, 'other'> {
    /** Its number in its file. */
    game: number;
    /** Those that a player chose. */
    moves: ReviewedMove[];
    /** How many were dealt as a random start. */
    dealt: number;
    ending: 'played-out' | StatedEnding | null;
    /** Who would win from the last position with best play. */
    ahead: Side | null;
    /** The number of the move that decided the result. */
    turningPoint: number | null;
    sides: Record<Side, Tally>;
}
/** An ending that the board does not show. */
export type StatedEnding = 'agreed' | `${Side}-${'resigned' | 'left' | 'out-of-time' | 'forfeited' | 'lost'}`;
/** How many moves have been graded. */
export interface ReviewProgress {
    done: number;
    total: number;
}
export interface ExplainOptions extends ReviewOptions {
    /** That of the sentence. The default is `'en'`. */
    language?: Language;
}
/** Something that holds for a move and not for the best, or the reverse. docs/library.md describes each kind. */
export interface Fact {
    kind: 'wipe-out' | 'missed-wipe-out' | 'gives-corner' | 'missed-corner' | 'x-square' | 'c-square' | 'pass' | 'missed-pass' | 'wedge' | 'parity' | 'spends-reserve' | 'missed-reserve' | 'tempo' | 'replies' | 'gives-stable' | 'missed-stable' | 'mobility' | 'frontier';
    idea: 'wipe-out' | 'corner' | 'beside-corner' | 'pass' | 'wedge' | 'parity' | 'reserve' | 'tempo' | 'stable' | 'mobility' | 'frontier';
    squares: string[];
    /** After how many moves of the line it holds. */
    moves: number;
    /** What was counted in the move's line, and in the best one. */
    counts: number[];
    bestCounts: number[];
}
export interface Explanation extends Verdict {
    /** The most telling first. A good move has none, nor has one whose loss has no simple reason. */
    facts: Fact[];
    /** The grade, the reason and the best move, as the app says them. */
    sentence: string;
}
/** For work in a worker. */
export interface Controls<Progress = SearchResult> {
    /** Aborting stops the work, and the promise rejects with the signal's reason. */
    signal?: AbortSignal | undefined;
    /** Receives what is known so far, now and then. For a search, that is the result of the newest finished pass. */
    onProgress?: ((progress: Progress) => void) | undefined;
}
