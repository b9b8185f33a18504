/** A side, and the colour of its discs. */
export type Side = 'black' | 'white';

/** A side in Ringo. */
export type RingoSide = 'attacker' | 'defender';

export interface GameOptions {
  /** `'standard'` (the default), `'classic'`, `'boxed'` or `'ringo'`. A text that tells its own rules keeps them. */
  rules?: string;
}

export interface GameResult<Sides extends string = Side> {
  /** `null` for a draw. */
  winner: Sides | null;
  /**
   * Why the game ended: `'played-out'` when neither side can move. In Ringo: `'castle'`, `'captured'`, `'blocked'`,
   * `'repetition'` or `'no-progress'`.
   * A file or link may state `'resigned'`, `'out-of-time'`, `'forfeited'`, `'left'`, `'lost'` or `'agreed'`.
   */
  reason: string;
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

/** For a search in a worker. */
export interface Controls {
  /** Aborting stops the search, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Receives the result of the newest finished pass, now and then. */
  onProgress?: ((progress: SearchResult) => void) | undefined;
}
