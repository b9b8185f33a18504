import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Game } from 'reversi-board/engine';
import { after, legal, nameOf, seeded } from '../support/rules.mjs';

assert.throws(() => new Game(), /await init\(\)/);
await init();

test('the SIMD kernel agrees with a ray walk on arbitrary boards', () => {
  const random = seeded(1);
  for (let round = 0; round < 1500; round++) {
    const [filled, black] = [random(), random()];
    const board = Array.from({ length: 64 }, () => (random() > filled ? '-' : random() < black ? 'X' : 'O')).join('');
    if (new Set(board).size === 1) continue;
    const side = ['X', 'O'].find((side) => legal(board, side).length);
    const game = Game.parse(`${board} X`);
    assert.equal(game.turn(), { X: 'black', O: 'white' }[side] ?? null, board);
    const moves = side ? legal(board, side) : [];
    assert.deepEqual(game.legalMoves(), moves.map(nameOf), board);
    for (const index of moves) {
      game.play(nameOf(index));
      assert.equal(game.board(), after(board, side, index), `${nameOf(index)} on ${board}`);
      game.undo();
    }
  }
});

test('move counts match', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((depth) => new Game().perft(depth));
  assert.deepEqual(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056]);
});

test('a game is played, taken back and scored', () => {
  const game = Game.parse('1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5', { rules: 'standard' });
  assert.deepEqual([game.sides, game.turn(), game.result()], [['black', 'white'], 'black', null]);
  game.play('C5');
  assert.deepEqual(game.result(), {
    winner: 'black',
    reason: 'played-out',
    discs: { black: 13, white: 0 },
    score: { black: 64, white: 0 },
  });
  assert.deepEqual([game.turn(), game.legalMoves(), game.transcript()], [null, [], 'e6f4e3f6g5d6e7f5c5']);
  assert.deepEqual([game.undo(), game.turn(), new Game().undo()], ['c5', 'black', null]);
  assert.equal(Game.parse(game.position()).board(), game.board());
});

test('bad input throws an Error that says why, and changes nothing', () => {
  const game = Game.parse('f5');
  for (const [move, why] of [
    ['f5', /taken/],
    ['a1', /flips nothing/],
    ['z9', /not a square/],
    [37, /must be a string/],
  ]) {
    assert.throws(
      () => game.play(move),
      (error) => error instanceof Error && why.test(error.message),
    );
  }
  assert.equal(game.transcript(), 'f5');
  assert.throws(() => Game.parse('f5d6z9'), /move 3, "z9"/);
  assert.throws(() => Game.parse(undefined), /must be a string/);
  assert.throws(() => new Game({ rules: 'hex' }), /unknown rules "hex"/);
});
