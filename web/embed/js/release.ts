// Finds the inside of the element.
//
// embed.js is the same from release to release, and a page may outlive the release that it began with. So these types
// are a promise between releases: they may gain optional members, and nothing else changes.

import { fetchFile } from '../../bindings/js/fetch.ts';

/** The build fills this in: whether this script lies beside the full app. */
declare const ON_SITE: boolean;

/** A board that has loaded. */
export interface Board {
  /** Nothing while an attribute is bad. */
  standing(): { position: string; transcript: string; at: number } | undefined;
  /** Gives the reason if the move is refused. */
  play(move: string): string | undefined;
  undo(): void;
  look(moves: number): void;
  reset(): void;
}

/** All that is inside one element. */
export interface Inside {
  /** The board, having read any attributes that changed. */
  board(): Board | undefined;
  /** An attribute has changed. Resolves when what it needs has loaded, or has failed to. */
  refresh(): Promise<void>;
  close(): void;
}

/** What the inside has of its element. */
export interface Face {
  element: HTMLElement;
  shadow: ShadowRoot;
  /** The address of the app, or nothing. */
  site: string;
  /** Gives false if a listener has refused it. */
  fire(name: string, detail: unknown): boolean;
  /** The board has gone, until a larger build has loaded. */
  onLoading(): void;
  onReady(): void;
  onFailure(error: unknown): void;
  /** A file cannot be fetched. Gives true if that is because there is a new release, which has taken over. */
  renew(): Promise<boolean>;
}

export interface Release {
  /** `previous` goes on until this has loaded, and hands over its game. */
  open(face: Face, previous?: Inside): Inside;
}

export const siteAddress = (): string => (ON_SITE ? import.meta.resolve('./') : '');

/** A browser remembers that a module has failed, so each try after a failure asks under another name. */
let failures = 0;

/** The one that is current now. */
export async function loadRelease(): Promise<Release> {
  return ON_SITE ? loadFromSite() : import('./inside.js');
}

async function loadFromSite(): Promise<Release> {
  const { script } = await (await fetchFile(`${siteAddress()}embed.json`, 'no-cache')).json();
  return import(`${siteAddress()}${script}#${failures}`).catch((error) => {
    failures++;
    throw error;
  });
}
