import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';

await init();
const engine = await Engine.load();

for (const [rules, counts] of Object.entries({ classic: [4, 6624], boxed: [4, 390216], ringo: [9, 180708] })) {
  test(`${rules}: the counts match, and a whole game reads back from its transcript`, () => {
    const game = new Game({ rules });
    assert.deepEqual([game.rules, game.legalMoves().length, game.perft(rules === 'ringo' ? 5 : 8)], [rules, ...counts]);
    while (game.turn()) game.play(engine.search(game, { level: 4 }).move);
    assert.deepEqual(Object.keys(game.result().score), game.sides);
    for (const text of [game.transcript(), `https://example.org/#moves=${game.transcript()}`]) {
      assert.deepEqual(Game.parse(text, { rules }).result(), game.result());
    }
    game.undo();
    assert.equal(Game.parse(game.position(), { rules }).position(), game.position());
  });
}

test('a text that tells its rules needs no option, and keeps them against one', () => {
  const texts = ['d4e4', 'b6-b5 b1-b2', 'b3,k0/e1 D', '#rules=boxed&moves=f5', 'f5'];
  assert.deepEqual(
    texts.map((text) => Game.parse(text).rules),
    ['classic', 'ringo', 'ringo', 'boxed', 'standard'],
  );
  assert.equal(Game.parse('#rules=standard&moves=f5', { rules: 'ringo' }).rules, 'standard');
});

test('Ringo names its sides, the rule that refuses a move, and how it ended', () => {
  const game = Game.parse('b2,k0/b1,e2 A');
  assert.throws(() => game.play('b2-b3'), /never moves outward/);
  const { move, score, kind, outcome } = engine.solve(game);
  assert.deepEqual([game.turn(), move, score, kind, outcome], ['attacker', 'b2xk0', 7, 'exact', 'win']);
  game.play('b2k0');
  const count = { attacker: 2, defender: 1 };
  assert.deepEqual(game.result(), { winner: 'attacker', reason: 'castle', discs: count, score: count });
  assert.equal(game.board(), `${'-'.repeat(12)}O${'-'.repeat(35)}XX`);
});

test('a solve is exact or an error', () => {
  const last = Game.parse('#rules=classic&from=OOX-XOOXOXO-XXXOOXO-XOOXOXX-OXXXXOO-XXOOXXX-XOOOXOX-XXOXXXX-OOOXO0001');
  const { score, kind, line } = engine.solve(last);
  assert.deepEqual([score, kind, line.length], [-5, 'exact', 1]);
  assert.throws(() => engine.solve(new Game({ rules: 'classic' })), /cannot be solved before its first four discs/);
});

test('the engine is told of the rules and of Ringo’s past', () => {
  const tie = 'XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOX X';
  assert.deepEqual(
    ['standard', 'boxed'].map((rules) => engine.solve(Game.parse(tie, { rules })).outcome),
    ['draw', 'loss'],
  );
  const twice = Game.parse('b6,c6,d6,f6,h5/e1 A b6-a6 e1-e2 a6-b6 e2-e1 b6-a6 e1-e2 a6-b6');
  assert.equal(engine.search(twice, { depth: 3 }).outcome, 'win');
});
