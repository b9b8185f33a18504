// All that belongs to one release of the element: loading its build and words, and keeping a board in step with its tag.

import { client, host, languageFor } from '../../board/js/host.ts';
import type { Format } from '../../board/js/words.ts';
import { type Build, buildFor, type Embedded, loadBuild, sharedStyles } from './builds.ts';
import { contentOf } from './content.ts';
import type { Board, Face, Inside } from './release.ts';

const opened = new Set<Tenant>();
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

/** An engine that cannot be fetched may have gone with its release. */
const engine: Pick<typeof client, 'ask'> = {
  ask: (job, controls) =>
    client.ask(job, controls).catch(async (error) => {
      if (error?.code === 'load-failed') await [...opened][0]?.face.renew();
      throw error;
    }),
};

/** A click on the board brings the focus inside, so that the arrow keys step through the moves. */
function takeFocus({ target }: Event): void {
  (target as Element).closest('.stage')?.parentElement?.focus({ preventScroll: true });
}

class Tenant implements Inside {
  readonly face: Face;
  readonly #content = new MutationObserver(() => this.refresh());
  #previous: Inside | undefined;
  #board: Embedded | undefined;
  #build: Build = 'first';
  #words: Words | undefined;
  /** Whether the tag has changed since it was last read. */
  #isStale = false;
  /** The update that has been asked for and has not begun. */
  #due: Promise<void> | undefined;

  constructor(face: Face, previous: Inside | undefined) {
    [this.face, this.#previous] = [face, previous];
    if (!previous) face.shadow.adoptedStyleSheets = [sharedStyles()];
    face.shadow.addEventListener('mousedown', takeFocus);
    this.#content.observe(face.element, { childList: true, characterData: true, subtree: true });
    pageLanguage ??= new MutationObserver(() => {
      for (const tenant of opened) tenant.refresh();
    });
    pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'], subtree: true });
    opened.add(this);
  }

  board(): Board | undefined {
    if (this.#content.takeRecords().length > 0) this.refresh();
    if (this.#isStale && this.#board && this.#words) {
      this.#isStale = false;
      this.#board.configure((name: string) => this.#attribute(name), this.#words.language, this.#words.format);
    }
    return (this.#board as Board | undefined) ?? this.#previous?.board();
  }

  /** Attributes that change together are read together. */
  refresh(): Promise<void> {
    if (this.#due || this.#isStale) this.#previous?.refresh();
    if (this.#build === 'first' && buildFor(this.face.element) === 'whole') {
      this.#build = 'whole';
      if (this.#board) this.face.onLoading();
      this.#free();
    }
    this.#isStale = true;
    this.#due ??= Promise.resolve().then(() => this.#update());
    return this.#due;
  }

  close(): void {
    this.#previous?.close();
    this.#free();
    this.#content.disconnect();
    this.face.shadow.removeEventListener('mousedown', takeFocus);
    opened.delete(this);
    if (opened.size === 0) {
      pageLanguage?.disconnect();
      client.stop('the last board was removed');
    }
  }

  /** A listener may remove the board in the middle of one of its methods. */
  #free(): void {
    const board = this.#board;
    queueMicrotask(() => board?.free());
    this.#board = undefined;
  }

  #attribute(name: string): string | null {
    const { element, site } = this.face;
    if (name === 'content') return contentOf(element);
    const value = element.getAttribute(name);
    return name === 'site' ? ((value ?? site).match(/^https?:\/\/[^#]*$/i)?.[0] ?? null) : value;
  }

  async #update(): Promise<void> {
    this.#due = undefined;
    const [language, build] = [languageOf(this.face.element), this.#build];
    const isOutdated = (): boolean =>
      !opened.has(this) || language !== languageOf(this.face.element) || build !== this.#build;
    this.board();
    if (this.#board && this.#words?.language === language) return;
    const orEnglish = (): Promise<Words> => this.face.renew().then(() => wordsOf('en'));
    const loaded = await Promise.all([wordsOf(language).catch(orEnglish), loadBuild(build)]).catch(async (error) => {
      if (!(await this.face.renew()) && !isOutdated()) this.face.onFailure(error);
    });
    if (!loaded || isOutdated()) return;
    [this.#words, this.#isStale] = [loaded[0], true];
    if (this.#board) this.board();
    else this.#begin(loaded[1]);
  }

  #begin(Board: typeof Embedded): void {
    const { shadow, fire, onReady } = this.face;
    const handed = this.#previous?.board()?.standing();
    this.#previous?.close();
    this.#previous = undefined;
    shadow.adoptedStyleSheets = [sharedStyles()];
    shadow.replaceChildren();
    this.#board = new Board({ ...host, engine }, shadow, fire);
    this.board();
    if (handed) this.#board?.resume(handed.transcript, handed.at);
    onReady();
  }
}

export const open = (face: Face, previous?: Inside): Inside => new Tenant(face, previous);
