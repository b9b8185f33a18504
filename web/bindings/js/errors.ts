// Every error that we throw has a code.

import type { ErrorCode, ReversiError } from './types.ts';

export const failure = (code: ErrorCode, message: string, Kind: new (message: string) => Error = Error): ReversiError =>
  Object.assign(new Kind(message), { code });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function requireText(value: unknown, what: string): string {
  if (typeof value !== 'string') throw failure('bad-argument', `${what} must be a string`, TypeError);
  return value;
}

export function requireOptions<Options extends object>(value: Options): Options {
  if (typeof value !== 'object' || !value) throw failure('bad-argument', 'the options must be an object', TypeError);
  return value;
}
