// Speed of the package, on one thread.

import init, { Engine, Game } from 'reversi-board/engine';
import { corpus, endgames } from '../support/corpus.mjs';

function timed(call) {
  const started = performance.now();
  return [call(), (performance.now() - started) / 1000];
}

const rate = (nodes, seconds) =>
  `${(nodes / 1e6).toFixed(1)} M nodes, ${seconds.toFixed(2)} s, ${(nodes / seconds / 1e6).toFixed(1)} M/s`;

/** Games of a middling level against itself, stopped with so many squares empty. */
function positions(engine, count, empties) {
  return Array.from({ length: count }, (_, seed) => {
    const game = new Game();
    while (game.transcript().length < 2 * (60 - empties) && game.turn())
      game.play(engine.search(game, { level: 5, seed }).move);
    return game;
  }).filter((game) => game.turn());
}

function total(engine, games, search) {
  let [nodes, seconds] = [0, 0];
  for (const [index, game] of games.entries()) {
    engine.clear();
    const [result, time] = timed(() => search(game, index));
    [nodes, seconds] = [nodes + result.nodes, seconds + time];
  }
  return rate(nodes, seconds);
}

export async function inNode(show) {
  await init();
  const engine = await Engine.load();
  const [middle, late] = [positions(engine, 20, 40), positions(engine, 20, 20)];
  // The first calls run before the optimising compiler has been at the code.
  new Game().perft(9);
  engine.solve(late[0]);

  const transcript = late[0].transcript();
  const parse = (count) => timed(() => Array.from({ length: count }, () => Game.parse(transcript).turn()))[1];
  const [, few, many] = [2000, 20_000, 200_000].map(parse);
  const memory = `${Math.round(process.memoryUsage().rss / 1e6)} MB in all`;
  show(
    '200,000 parses in one loop, and 20,000',
    `${many.toFixed(2)} s, ${few.toFixed(2)} s: ${(many / few).toFixed(1)}; ${memory}`,
  );
  show('Perft 11', rate(...timed(() => new Game().perft(11))));
  show(
    'Depth 16, 20 positions with 40 squares empty',
    total(engine, middle, (game) => engine.search(game, { depth: 16, book: false })),
  );
  show(
    'Solve, 20 positions with 20 squares empty',
    total(engine, late, (game) => engine.solve(game)),
  );
  if (corpus) {
    const problems = endgames('ffo-40-59.obf').slice(0, 5);
    const solve = (game, index) => {
      const result = engine.solve(game);
      if (result.score !== problems[index].best) throw new Error(`FFO ${40 + index} is solved wrongly`);
      return result;
    };
    show(
      'Solve FFO 40 to 44',
      total(
        engine,
        problems.map(({ text }) => Game.parse(text)),
        solve,
      ),
    );
  }

  let slowest = 0;
  for (const game = new Game(); game.turn(); ) {
    const [{ move }, seconds] = timed(() => engine.search(game, { level: 10 }));
    slowest = Math.max(slowest, seconds);
    game.play(move);
  }
  show('Slowest reply of level 10 in a game against itself', `${slowest.toFixed(2)} s`);
}
