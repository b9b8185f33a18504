import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';
import { corpus, endgames } from '../support/corpus.mjs';

await init();
const engine = await Engine.load();
const middleGame = Game.parse('f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6');

test('FFO 1 to 19 are solved', { skip: !corpus && 'REVERSI_CORPUS is not set' }, () => {
  const problems = endgames('ffo-1-19.obf');
  assert.equal(problems.length, 19);
  for (const { text, scores, best } of problems) {
    const { move, score, kind, outcome } = engine.solve(Game.parse(text));
    const expected = [best, best, 'exact', ['loss', 'draw', 'win'][Math.sign(best) + 1]];
    assert.deepEqual([score, scores.get(move), kind, outcome], expected, text);
  }
});

test('the node signature is the same as in the native build', () => {
  for (const line of readFileSync('engine/tests/data/signature.tsv', 'utf8').trim().split('\n')) {
    const [depth, text, nodes] = line.split('\t');
    engine.clear();
    assert.equal(engine.search(Game.parse(text), { depth: Number(depth), book: false }).nodes, Number(nodes), text);
  }
});

test('a result says what kind of score it has', () => {
  const study = Game.parse('------------------OXX-----OXX-----OXX-----OOOO------------------ O');
  const pick = ({ kind, outcome }) => [kind, outcome];
  assert.deepEqual(pick(engine.search(new Game(), { timeMs: 20 })), ['book', null]);
  assert.deepEqual(pick(engine.search(new Game(), { timeMs: 20, book: false })), ['estimate', null]);
  const { move, score, ...rest } = engine.search(study, { timeMs: 100 });
  assert.deepEqual([move, score, ...pick(rest)], ['e2', 64, 'exact', 'win']);
});

test('lines values every move, best first, each with a legal line', () => {
  const { lines, move, depth } = engine.search(middleGame, { depth: 6, lines: Number.POSITIVE_INFINITY });
  assert.deepEqual([lines[0].move, depth], [move, 6]);
  assert.deepEqual(lines.map((line) => line.move).sort(), middleGame.legalMoves().sort());
  assert.deepEqual(
    lines,
    lines.toSorted((a, b) => b.score - a.score),
  );
  for (const { line } of lines)
    assert.equal(Game.parse(`${middleGame.position()} ${line.join('')}`).transcript().length, 12);
});

test('the first four moves have one value, wherever the time runs out', (context) => {
  let looks = 0;
  context.mock.method(performance, 'now', () => looks++);
  for (let timeMs = 1; timeMs <= 20; timeMs++) {
    engine.clear();
    const scores = engine.search(new Game(), { timeMs, lines: 4 }).lines.map(({ score }) => score);
    assert.deepEqual(scores, Array(4).fill(scores[0]), `${timeMs} ms`);
  }
});

test('a seed decides among moves, the same way each time', () => {
  const choices = () => Array.from({ length: 20 }, (_, seed) => engine.search(middleGame, { level: 1, seed }).move);
  assert.deepEqual(choices(), choices());
  assert.ok(new Set(choices()).size > 1);
});

test('bad options are named, and the engine still works afterwards', () => {
  for (const options of [
    { level: 11 },
    { level: 257 },
    { depth: 0 },
    { depth: 1.5 },
    { timeMs: Number.NaN },
    { timeMs: '5' },
    { book: 1 },
  ]) {
    assert.throws(() => engine.search(middleGame, options), new RegExp(`"${Object.keys(options)}" must be`));
  }
  assert.throws(() => engine.solve(Game.parse('e6f4e3f6g5d6e7f5c5')), /the game is over/);
  assert.equal(engine.search(middleGame, { depth: 2 }).depth, 2);
});
