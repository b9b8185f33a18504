// What both of the package's engines make of their arguments.

import { failure, requireOptions, requireText } from './errors.ts';
import type { Task } from './protocol.ts';

/** The method by which a game gives an engine all that it knows. */
export const SAVED: unique symbol = Symbol.for('reversi-board.saved');

const OPTIONS = ['timeMs', 'depth', 'level', 'lines', 'book', 'seed', 'deeper'];

/** Only plain values go into it, so that it can be sent to a worker. The engine checks them. */
export function taskOf(kind: Task['kind'], game: { [SAVED](): string }, given: object, move: string): Task {
  if (typeof game?.[SAVED] !== 'function') throw failure('bad-argument', 'the game must be a `Game`', TypeError);
  const options = OPTIONS.map((name) => [name, Reflect.get(requireOptions(given), name)]);
  const plain = options.map(([name, value]) => [name, value === Object(value) ? String(value) : value]);
  return { kind, game: game[SAVED](), move: requireText(move, 'a move'), options: Object.fromEntries(plain) };
}
