// Games for the benchmarks of the app.

import init, { Engine, Game } from 'reversi-board/engine';

/** Whole games of a middling level against itself. */
export async function games(count) {
  await init();
  const [engine, found] = [await Engine.load(), []];
  for (let seed = 0; found.length < count; seed++) {
    const game = new Game();
    while (game.turn()) game.play(engine.search(game, { level: 6, seed }).move);
    if (game.transcript().length === 120) found.push(game.transcript());
  }
  return found;
}
