import type { BoardProperties, ReversiBoardEventMap } from './events.js';
export type * from './events.js';
declare const Base: {
    new (): HTMLElement & BoardProperties;
};
/** A Reversi board. Its attributes are described in docs/embedding.md. */
export declare class ReversiBoard extends Base {
    #private;
    static readonly observedAttributes: readonly string[];
    constructor();
    /** Resolves once the board has loaded and its methods can be used, and rejects if it cannot load. */
    get ready(): Promise<void>;
    /** The position shown, as text; `null` before the board is ready, and while an attribute is bad. */
    get position(): string | null;
    /** The moves on the board, from the start; `null` when `position` is. */
    get transcript(): string | null;
    /** Plays a move as the visitor would, or in `remote` mode for either side. Throws an `Error` that says why not. */
    play(move: string): void;
    /** Takes back the visitor's last move; in `view` mode, steps back. */
    undo(): void;
    /** Shows the position after so many moves, or the last. */
    goTo(moves: number): void;
    /** Returns to the game that the attributes give. */
    reset(): void;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(): void;
}
type Listening = <Name extends keyof ReversiBoardEventMap>(name: Name, listener: (event: ReversiBoardEventMap[Name]) => void, options?: boolean | AddEventListenerOptions) => void;
/** The element, with the types of its events. */
export type ReversiBoardElement = {
    addEventListener: Listening;
    removeEventListener: Listening;
} & ReversiBoard;
declare global {
    interface HTMLElementTagNameMap {
        'reversi-board': ReversiBoardElement;
    }
}
