// `reversi-board`: defines the <reversi-board> element. The Rust crate beside this does everything inside it.

import { client, host, languageFor } from '../../board/js/host.ts';
import type { Format } from '../../board/js/words.ts';
import { ATTRIBUTES } from './attributes.ts';
import { type Build, buildFor, type Embedded, loadBuild, sharedStyles } from './builds.ts';
import type { ReversiBoardEventMap } from './types.ts';

export type { ErrorDetail, GameOverDetail, MoveDetail, ReversiBoardEventMap } from './types.ts';

/** The build fills this in: whether this script lies beside the full app. */
declare const ON_SITE: boolean;

/** The boards in the page, each with the way to make it read its attributes again. */
const connected = new Map<HTMLElement, () => void>();
let pageLanguage: MutationObserver | undefined;

function languageOf(element: Element): string {
  const root = element.getRootNode();
  const tag = element.closest('[lang]')?.getAttribute('lang');
  return tag ? languageFor(tag) : root instanceof ShadowRoot ? languageOf(root.host) : languageFor(navigator.language);
}

interface Words {
  language: string;
  format: Format;
}

const wordsOf = async (language: string): Promise<Words> => ({ language, format: await host.loadLanguage(language) });

function siteOf(element: Element): string {
  const site = element.getAttribute('site') ?? (ON_SITE ? import.meta.resolve('./') : '');
  return /^https?:\/\/[^#]*$/i.test(site) ? site : '';
}

// Importing this module while rendering on a server must do no harm.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** A Reversi board. Its attributes are described in docs/embedding.md. */
export class ReversiBoard extends Base {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTES, 'site'];

  readonly #shadow = this.attachShadow({ mode: 'open' });
  #board: Embedded | undefined;
  #build: Build = 'first';
  #words: Words | undefined;
  /** Whether an attribute has changed since they were last read. */
  #stale = false;
  #first = promiseWithResolvers();

  constructor() {
    super();
    this.#shadow.adoptedStyleSheets = [sharedStyles()];
    this.#showFallback();
  }

  /** Resolves once the board has loaded and its methods can be used, and rejects if it cannot load. */
  get ready(): Promise<void> {
    return this.#first.promise;
  }

  /** The position shown, as text; `null` before the board is ready, and while an attribute is bad. */
  get position(): string | null {
    return this.#current()?.position() ?? null;
  }

  /** The moves on the board, from the start; `null` when `position` is. */
  get transcript(): string | null {
    return this.#current()?.transcript() ?? null;
  }

  /** Plays a move as the visitor would. If it is refused, throws an `Error` that says why. */
  play(move: string): void {
    this.#loaded().play(String(move));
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
    connected.set(this, () => this.attributeChangedCallback());
    pageLanguage ??= new MutationObserver(() => {
      for (const refresh of connected.values()) refresh();
    });
    pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'], subtree: true });
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    // A board that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected || !connected.delete(this)) return;
      this.#unload();
      if (connected.size === 0) {
        pageLanguage?.disconnect();
        client.stop('the last board was removed');
      }
    });
  }

  /** Attributes that change together are read together. */
  attributeChangedCallback(): void {
    if (this.#build === 'first' && buildFor(this) === 'whole') {
      this.#build = 'whole';
      this.#unload();
    }
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => this.#update());
  }

  async #update(): Promise<void> {
    const [language, build] = [languageOf(this), this.#build];
    let Board: typeof Embedded;
    this.#stale &&= this.#board !== undefined;
    this.#current();
    if (!this.isConnected || (this.#board && this.#words?.language === language)) return;
    try {
      const [words, loaded] = await Promise.all([wordsOf(language).catch(() => wordsOf('en')), loadBuild(build)]);
      if (!this.isConnected || language !== languageOf(this) || build !== this.#build) return;
      [this.#words, Board] = [words, loaded];
    } catch (error) {
      if (!this.#board) {
        this.#first.reject(error);
        this.#first = promiseWithResolvers();
      }
      return this.#fire('error', { attribute: null, message: error instanceof Error ? error.message : String(error) });
    }
    const isNew = !this.#board;
    if (isNew) {
      this.#shadow.replaceChildren();
      this.#board = new Board(host, this.#shadow, (name: string, detail: unknown) => this.#fire(name, detail));
    }
    this.#stale = true;
    this.#current();
    if (isNew) {
      this.#first.resolve();
      this.#fire('ready', null);
    }
  }

  /** The board, having read any attributes that changed. */
  #current(): Embedded | undefined {
    if (this.#stale && this.#board && this.#words) {
      this.#stale = false;
      this.#board.configure(this, this.#words.language, this.#words.format, siteOf(this));
    }
    return this.#board;
  }

  #loaded(): Embedded {
    const board = this.#current();
    if (!board) throw new Error('the board has not loaded yet: first `await board.ready`');
    return board;
  }

  #unload(): void {
    if (this.#board) this.#first = promiseWithResolvers();
    this.#board?.free();
    this.#board = undefined;
    this.#showFallback();
  }

  #showFallback(): void {
    this.#shadow.replaceChildren(document.createElement('slot'));
  }

  #fire(name: string, detail: unknown): void {
    const bubbles = name !== 'error' && name !== 'ready';
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }
}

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

declare global {
  interface HTMLElementTagNameMap {
    'reversi-board': { addEventListener: Listening; removeEventListener: Listening } & ReversiBoard;
  }
}

if (globalThis.customElements && !customElements.get('reversi-board'))
  customElements.define('reversi-board', ReversiBoard);
