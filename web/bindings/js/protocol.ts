// The messages between a page and its engine worker. Every request has a number, and every answer repeats it.

import type { ErrorCode } from './types.ts';

/** A job of the package, about a saved game. Only `explain` has a move. */
export interface Task {
  kind: 'search' | 'solve' | 'review' | 'explain';
  game: string;
  move: string;
  options: object;
}

export type Job =
  | Task
  /** The app's and the element's, packed by `web/protocol`. A `patient` one, such as for hints, lets others go first. */
  | { kind: 'packed'; bytes: Uint8Array; patient: boolean }
  | { kind: 'clear' }
  /** Does nothing but start the worker, so that it is ready when it is needed. */
  | { kind: 'wake' };

export type Request = { id: number; job: Job } | { id: number; cancel: true };

export type Answer =
  | { id: number; progress: unknown }
  | { id: number; result: unknown }
  /** After a `fatal` error the worker is of no more use. */
  | { id: number; error: string; code: ErrorCode; fatal: boolean };

/** What a page needs of a worker. */
export interface Thread extends Pick<Worker, 'terminate'> {
  postMessage(request: Request): void;
  /** Whether it keeps the program from ending. Only Node's does. */
  hold?(isNeeded: boolean): void;
}

/** Starts one. `onCrash` is also called if it does not start. */
export type Spawn = (onAnswer: (answer: Answer) => void, onCrash: (why: string) => void) => Thread;
