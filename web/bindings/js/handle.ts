// Keeps the WebAssembly's memory small, however many games a program makes.
//
// A finalizer would free a game only once the program has yielded. So only the latest few live in that memory, and the
// others are short texts, which JavaScript collects like any other.

import { Game } from '#bindings';

const MOST_LIVE = 256;

const live: Handle[] = [];
let oldest = 0;

export class Handle {
  #game: Game | string;

  /** From a game, or from the text that it was saved as. */
  constructor(game: Game | string) {
    this.#game = game;
    if (game instanceof Game) this.#admit();
  }

  /** Good until the next game is made or used. */
  get game(): Game {
    if (this.#game instanceof Game) return this.#game;
    this.#game = Game.restore(this.#game);
    this.#admit();
    return this.#game;
  }

  get saved(): string {
    return this.#game instanceof Game ? this.#game.save() : this.#game;
  }

  #admit(): void {
    const evicted = live[oldest];
    if (evicted) {
      const game = evicted.game;
      evicted.#game = game.save();
      game.free();
    }
    live[oldest] = this;
    oldest = (oldest + 1) % MOST_LIVE;
  }
}
