// The messages between a page and its engine worker. Every request has a number, and every answer repeats it.

import type { SearchOptions, SearchResult } from './types.ts';

/** The method by which a game gives an engine its position, with the rules and as much of the past as they look at. */
export const STATE: unique symbol = Symbol.for('reversi-board.state');

/** `encoding` is a label of the Encoding Standard. */
export type FileJob = { kind: 'file' } & (
  | { action: 'open'; files: File[]; encoding?: string }
  | { action: 'list'; query: string; onlyBad: boolean; count: number }
  | { action: 'take'; index: number; blackMoves?: boolean }
);

export type Job =
  | FileJob
  /** A `patient` search, such as one for hints, lets other jobs go first. */
  | { kind: 'search' | 'solve' | 'analyse'; position: string; options: SearchOptions; patient?: true }
  | { kind: 'compare'; position: string; move: string; rival?: string; effort: number }
  | { kind: 'opening'; seed: number }
  | { kind: 'clear' }
  /** Does nothing but start the worker, so that it is ready when it is needed. */
  | { kind: 'wake' };

export type Request = { id: number; job: Job } | { id: number; cancel: true };

export type Answer =
  | { id: number; progress: SearchResult }
  | { id: number; result: unknown }
  /** After a `fatal` error the worker is of no more use. */
  | { id: number; error: string; fatal: boolean };
