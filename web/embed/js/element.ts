// `reversi-board`, and the site's embed.js: defines the <reversi-board> element. What is inside it loads when one is used.

import { failure, messageOf } from '../../bindings/js/errors.ts';
import { ATTRIBUTES } from './attributes.ts';
import { adoptProperties, defineProperties } from './properties.ts';
import { type Board, type Inside, loadRelease, type Release, siteAddress } from './release.ts';
import type { BoardProperties, ReversiBoardEventMap } from './types.ts';

export type * from './types.ts';

/** The boards in the page, each with the way to bring it to a release. */
const connected = new Map<HTMLElement, (release: Release) => Promise<void>>();
let current: Promise<Release> | undefined;

/** After a failure, the next call tries again. */
function currentRelease(): Promise<Release> {
  current ??= loadRelease().catch((error) => {
    current = undefined;
    throw error;
  });
  return current;
}

/** Whether the site has another release than this one by now. If so, every board has gone over to it. */
async function renew(old: Release): Promise<boolean> {
  const release = await loadRelease().catch(() => old);
  if (release === old) return false;
  current = Promise.resolve(release);
  await Promise.all([...connected.values()].map((bring) => bring(release)));
  return true;
}

// Importing this module while rendering on a server must do no harm.
const Base = (globalThis.HTMLElement ?? class {}) as { new (): HTMLElement & BoardProperties };

/** A Reversi board. Its attributes are described in docs/embedding.md. */
export class ReversiBoard extends Base {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTES, 'site'];

  readonly #shadow = this.attachShadow({ mode: 'open' });
  #release: Release | undefined;
  #inside: Inside | undefined;
  #isOpening = false;
  #isReady = false;
  #first = promiseWithResolvers();

  constructor() {
    super();
    this.#showFallback();
    adoptProperties(this);
  }

  /** Resolves once the board has loaded and its methods can be used, and rejects if it cannot load. */
  get ready(): Promise<void> {
    return this.#first.promise;
  }

  /** The position shown, as text; `null` before the board is ready, and while an attribute is bad. */
  get position(): string | null {
    return this.#inside?.board()?.standing()?.position ?? null;
  }

  /** The moves on the board, from the start; `null` when `position` is. */
  get transcript(): string | null {
    return this.#inside?.board()?.standing()?.transcript ?? null;
  }

  /** Plays a move as the visitor would, or in `remote` mode for either side. Throws an `Error` that says why not. */
  play(move: string): void {
    const board = this.#loaded();
    if (!board.standing()) throw failure('bad-attribute', 'the board has a bad attribute');
    const refusal = board.play(String(move));
    if (refusal) throw failure('illegal-move', refusal);
  }

  /** Takes back the visitor's last move; in `view` mode, steps back. */
  undo(): void {
    this.#loaded().undo();
  }

  /** Shows the position after so many moves, or the last. */
  goTo(moves: number): void {
    this.#loaded().look(Math.max(0, Math.min(moves, 2 ** 31)));
  }

  /** Returns to the game that the attributes give. */
  reset(): void {
    this.#loaded().reset();
  }

  connectedCallback(): void {
    connected.set(this, (release) => this.#open(release));
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    // A board that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected || !connected.delete(this)) return;
      this.#inside?.close();
      this.#inside = this.#release = undefined;
      this.#showFallback();
    });
  }

  attributeChangedCallback(): void {
    this.#inside?.refresh();
    if (this.#inside || this.#isOpening || !this.isConnected) return;
    this.#isOpening = true;
    const opening = currentRelease().finally(() => {
      this.#isOpening = false;
    });
    opening.then(
      (release) => this.#open(release),
      (error) => this.#fail(error),
    );
  }

  async #open(release: Release): Promise<void> {
    if (!connected.has(this) || this.#release === release) return;
    this.#release = release;
    this.#inside = release.open(
      {
        element: this,
        shadow: this.#shadow,
        site: siteAddress(),
        fire: (name, detail) => this.#fire(name, detail),
        onLoading: () => this.#showFallback(),
        onReady: () => this.#beReady(),
        onFailure: (error) => this.#fail(error),
        renew: () => renew(release),
      },
      this.#inside,
    );
    await this.#inside.refresh();
  }

  #loaded(): Board {
    const board = this.#inside?.board();
    if (!board) throw failure('not-loaded', 'the board has not loaded yet: first `await board.ready`');
    return board;
  }

  #showFallback(): void {
    if (this.#isReady) this.#first = promiseWithResolvers();
    this.#isReady = false;
    this.#shadow.replaceChildren(document.createElement('slot'));
  }

  #beReady(): void {
    if (this.#isReady) return;
    this.#isReady = true;
    this.#first.resolve();
    this.#fire('ready', null);
  }

  #fail(error: unknown): void {
    if (!this.#isReady) {
      this.#first.reject(failure('load-failed', messageOf(error)));
      this.#first = promiseWithResolvers();
    }
    this.#fire('error', { code: 'load-failed', attribute: null, message: messageOf(error) });
  }

  #fire(name: string, detail: unknown): boolean {
    const [bubbles, cancelable] = [name !== 'error' && name !== 'ready', name === 'beforemove'];
    return this.dispatchEvent(new CustomEvent(name, { detail, bubbles, cancelable, composed: bubbles }));
  }
}

defineProperties(ReversiBoard.prototype);

function promiseWithResolvers(): { promise: Promise<void>; resolve(): void; reject(error: unknown): void } {
  let settle = { resolve(): void {}, reject(_error: unknown): void {} };
  const promise = new Promise<void>((resolve, reject) => {
    settle = { resolve, reject };
  });
  // A page that never looks at `ready` hears of a failure through the `error` event alone.
  promise.catch(() => undefined);
  return { promise, ...settle };
}

type Listening = <Name extends keyof ReversiBoardEventMap>(
  name: Name,
  listener: (event: ReversiBoardEventMap[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

/** The element, with the types of its events. */
export type ReversiBoardElement = { addEventListener: Listening; removeEventListener: Listening } & ReversiBoard;

declare global {
  interface HTMLElementTagNameMap {
    'reversi-board': ReversiBoardElement;
  }
}

if (globalThis.customElements && !customElements.get('reversi-board'))
  customElements.define('reversi-board', ReversiBoard);
