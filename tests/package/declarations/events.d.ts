import type { GameResult, Side } from './types.js';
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
    /** The attribute at fault, or `null` if the board could not be loaded. */
    attribute: string | null;
    message: string;
}
/** All but `error` and `ready` bubble. */
export interface ReversiBoardEventMap {
    ready: CustomEvent<null>;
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
