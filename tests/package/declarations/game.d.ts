import type { FileEntry, FileOptions, Format, GameOptions, GameResult, RingoSide, Rules, Side, Tags, Turn } from './types.js';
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
    /**
     * Reads every game of a file, from its text or its bytes. A game that cannot be read has an entry too, with the error.
     * Throws only if the file as a whole cannot be read.
     */
    static parseAll(file: string | Uint8Array | ArrayBuffer, options?: FileOptions): FileEntry<Game>[];
    /** A copy, with the names, variations and comments. */
    clone(): Game<Sides>;
    /** The sides, the one that opens the game first. */
    get sides(): readonly Sides[];
    /** The rule set in play. */
    get rules(): Rules;
    /** The names and other facts that its file gave. */
    get tags(): Tags;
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
    /** The squares that a move would turn, or in Ringo the piece that it would capture. An illegal move turns none. */
    flips(move: string): string[];
    /** Plays a move. If it is illegal, throws an `Error` that says why, and changes nothing. */
    play(move: string): void;
    /** Takes back the last move and returns it, or returns `null` at the start. */
    undo(): string | null;
    /** How the game ended, or `null` while it goes on. */
    result(): GameResult<Sides> | null;
    /** The moves played, such as `'f5d6c3'`. */
    transcript(): string;
    /** Each turn with its side. A pass is the move `'pass'`. */
    history(): Turn<Sides>[];
    /** The game as text, as `reversi convert --to` writes it. A link is a fragment, to follow the address of the app. */
    export(format?: Format): string;
    /** Counts the ways to play so many more moves, as `reversi perft` does. */
    perft(depth: number): number;
}
