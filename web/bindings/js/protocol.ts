// The messages between a page and its engine worker. Every request has a number, and every answer repeats it.

import type { SearchOptions, SearchResult } from './types.ts';

/** The method by which a game gives an engine its position, with the rules and as much of the past as they look at. */
export const STATE: unique symbol = Symbol.for('reversi-board.state');

export type Job =
  /** The package's. */
  | { kind: 'search' | 'solve'; position: string; options: SearchOptions }
  /** The app's and the element's, packed by `web/protocol`. A `patient` one, such as for hints, lets others go first. */
  | { kind: 'packed'; bytes: Uint8Array; patient: boolean }
  | { kind: 'file'; bytes: Uint8Array; files: File[] }
  | { kind: 'clear' }
  /** Does nothing but start the worker, so that it is ready when it is needed. */
  | { kind: 'wake' };

export type Request = { id: number; job: Job } | { id: number; cancel: true };

export type Answer =
  | { id: number; progress: SearchResult }
  | { id: number; result: unknown }
  /** After a `fatal` error the worker is of no more use. */
  | { id: number; error: string; fatal: boolean };
