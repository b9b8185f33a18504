import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';

await init();
const lines = (name) => readFileSync(`web/app/puzzles/${name}`, 'utf8').trimEnd().split('\n');
const [puzzles, rows] = [lines('puzzles.obf'), lines('puzzles.tsv').slice(1)];

test('there are at least 500 different puzzles, with every number of empty squares from 4 to 16', () => {
  const boards = puzzles.map((puzzle) => Game.parse(puzzle).board());
  assert.ok(new Set(boards).size === rows.length && rows.length >= 500);
  assert.deepEqual(
    [...new Set(boards.map((board) => board.split('-').length - 1))],
    Array.from({ length: 13 }, (_, index) => index + 4),
  );
});

test('each has the scores that the solver finds, and one winning move wherever its line asks for one', async () => {
  const engine = await Engine.load();
  const themeNames = readFileSync('web/app/locales/en/puzzles.ftl', 'utf8').match(/^theme-name =[^}]*/m)[0];
  for (const [index, puzzle] of puzzles.entries()) {
    const [game, [rating, themes, line]] = [Game.parse(puzzle), rows[index].split('\t')];
    const given = [...puzzle.matchAll(/([A-H]\d):([+-]\d+)/g)].map(
      ([, move, score]) => `${move.toLowerCase()} ${+score}`,
    );
    const solver = game.turn();
    for (const move of line.match(/../g)) {
      const solved = engine.solve(game, { lines: Number.POSITIVE_INFINITY }).lines;
      const found = solved.map(({ move, score }) => `${move} ${score}`);
      if (!game.transcript()) assert.deepEqual(found.sort(), given.sort(), puzzle);
      const right = solved.filter(({ score }) => (game.turn() === solver ? score > 0 : score === solved[0].score));
      assert.ok(right.some((best) => best.move === move) && (game.turn() !== solver || right.length === 1), puzzle);
      game.play(move);
    }
    assert.ok(rating > 0 && themes.split(' ').every((theme) => themeNames.includes(`[${theme}]`)), rows[index]);
  }
});
