import type { GameResult, Language, RingoSide, Rules, Side, StatedEnding } from './types.js';
export type Mode = 'view' | 'play' | 'computer' | 'puzzle' | 'remote';
export type Level = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
export type Hint = 'legal' | 'flips' | 'best' | 'values' | 'stable' | 'danger' | 'reserve' | 'replies';
export type Theme = 'light' | 'dark' | 'system' | 'green' | 'blue' | 'wood' | 'slate' | 'classic' | 'gold' | 'flat';
/** One or more of these words. In a string, the compiler checks the first two. */
type Several<Word extends string> = Word | `${Word} ${Word}` | `${Word} ${Word} ${string}` | readonly Word[];
type Switch = boolean | '' | 'on' | 'off';
/** What a framework may give the tag. docs/embedding.md describes each. */
export interface BoardAttributes {
    mode?: Mode | undefined;
    moves?: string | undefined;
    from?: string | undefined;
    rules?: Rules | undefined;
    study?: string | undefined;
    at?: number | `${number}` | undefined;
    end?: StatedEnding | undefined;
    side?: Side | RingoSide | undefined;
    solution?: string | undefined;
    level?: Level | `${Level}` | undefined;
    hints?: Switch | Several<Hint> | undefined;
    marks?: string | undefined;
    caption?: string | undefined;
    controls?: Switch | undefined;
    coordinates?: Switch | undefined;
    'move-list'?: Switch | undefined;
    moveList?: Switch | undefined;
    sound?: Switch | undefined;
    theme?: Several<Theme> | undefined;
    lang?: Language | `${Language}-${string}` | undefined;
    site?: string | undefined;
}
/** Each mirrors its attribute. `null` stands for none. */
export interface BoardProperties {
    mode: Mode | null;
    moves: string | null;
    from: string | null;
    rules: Rules | null;
    study: string | null;
    at: number | null;
    end: StatedEnding | null;
    side: Side | RingoSide | null;
    solution: string | null;
    level: number | null;
    get hints(): string | null;
    set hints(hints: Switch | Several<Hint> | null);
    marks: string | null;
    caption: string | null;
    controls: boolean;
    coordinates: boolean;
    moveList: boolean;
    sound: boolean;
    get theme(): string | null;
    set theme(theme: Several<Theme> | null);
    site: string | null;
}
export interface PositionChangeDetail<Sides extends string = Side> {
    /** The position shown. */
    position: string;
    /** All the moves on the board. */
    transcript: string;
    /** How many of them are shown. */
    at: number;
    /** Who is to move in the position shown, or `null` if the game is over. */
    turn: Sides | null;
    by: 'user' | 'computer' | 'script';
}
export interface MoveDetail<Sides extends string = Side> {
    move: string;
    side: Sides;
    by: 'user' | 'computer' | 'script';
    /** The moves from the start, this one included. */
    transcript: string;
}
export interface GameOverDetail<Sides extends string = Side> extends GameResult<Sides> {
    transcript: string;
}
export interface ErrorDetail {
    code: 'bad-attribute' | 'load-failed';
    /** The attribute at fault, `'content'` for a game inside the tag, or `null` if the board could not be loaded. */
    attribute: string | null;
    message: string;
}
/** All but `error` and `ready` bubble. */
export interface ReversiBoardEventMap {
    ready: CustomEvent<null>;
    /** The visitor's move is not played if a listener calls `preventDefault()`. */
    beforemove: CustomEvent<MoveDetail>;
    positionchange: CustomEvent<PositionChangeDetail>;
    move: CustomEvent<MoveDetail>;
    gameover: CustomEvent<GameOverDetail>;
    solved: CustomEvent<{
        transcript: string;
    }>;
    mistake: CustomEvent<{
        move: string;
    }>;
    error: CustomEvent<ErrorDetail>;
}
export {};
