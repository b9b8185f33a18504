import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';

await init();
const lines = (name) => readFileSync(`web/app/puzzles/${name}`, 'utf8').trimEnd().split('\n');
const [puzzles, rows] = [lines('puzzles.obf'), lines('puzzles.tsv').slice(1)];
const messages = readFileSync('web/app/locales/en/puzzles.ftl', 'utf8');
const [themeNames, whys] = ['theme-name', 'puzzle-why'].map((id) => messages.split(`\n${id} =`)[1].split('\n}')[0]);
const singles = lines('moves.tsv').slice(1);

test('each puzzle’s themes and explanation have words', () => {
  for (const row of [...rows, ...singles]) {
    const [rating, themes, , why] = row.split('\t').slice(-4);
    assert.ok(rating > 0 && themes.split(' ').every((theme) => themeNames.includes(`[${theme}]`)), row);
    assert.ok(whys.includes(`[${why.split(' ')[0]}]`), row);
  }
});

// `reversi train puzzles --check` tries them all, which takes minutes.
test('in every 20th puzzle of one move, both deep searches find it six discs better than the rest', async () => {
  const engine = await Engine.load();
  for (const row of singles.filter((row, index) => index % 20 === 0 && !row.includes('starter'))) {
    const [position, , , move] = row.split('\t');
    for (const depth of position.match(/-/g).length > 20 ? [14, 17] : [60]) {
      engine.clear();
      const [best, next] = engine.search(Game.parse(position), { depth, lines: 2, book: false }).lines;
      assert.ok(best.move === move && best.score - next.score > 5.9, row);
    }
  }
});

test('there are at least 500 different endings, with every number of empty squares from 4 to 16', () => {
  const boards = puzzles.map((puzzle) => Game.parse(puzzle).board());
  assert.ok(new Set(boards).size === rows.length && rows.length >= 500);
  assert.deepEqual(
    [...new Set(boards.map((board) => board.split('-').length - 1))],
    Array.from({ length: 13 }, (_, index) => index + 4),
  );
});

test('each has the scores that the solver finds, and one winning move wherever its line asks for one', async () => {
  const engine = await Engine.load();
  for (const [index, puzzle] of puzzles.entries()) {
    const [game, [, , line]] = [Game.parse(puzzle), rows[index].split('\t')];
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
  }
});
