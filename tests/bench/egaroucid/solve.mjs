// Solves FFO 40 to 44, and tournament positions with 20 squares empty, with both engines in turn, from empty tables.

import assert from 'node:assert/strict';
import init, { Engine, Game } from 'reversi-board/engine';
import { endgames, tournamentEndings } from '../../support/corpus.mjs';
import { EXACT_LEVEL, loadEgaroucid, timed } from './peer.mjs';

await init();
const [ours, peer] = [await Engine.load(), await loadEgaroucid()];
ours.search(new Game(), { timeMs: 200, book: false });
peer.search(new Game(), 12);

for (const [name, problems] of [
  ['FFO 40 to 44', endgames('ffo-40-59.obf').slice(0, 5)],
  ['50 tournament positions', tournamentEndings(50, 20).map((text) => ({ text }))],
]) {
  let [ourMs, peerMs] = [0, 0];
  for (const { text, scores, best } of problems) {
    const game = Game.parse(text);
    ours.clear();
    peer.clear();
    const [theirs, mine] = [timed(() => peer.search(game, EXACT_LEVEL)), timed(() => ours.solve(game))];
    assert.equal(mine.score, theirs.score);
    if (scores) assert.deepEqual([mine.score, scores.get(mine.move)], [best, best]);
    [ourMs, peerMs] = [ourMs + mine.ms, peerMs + theirs.ms];
  }
  const times = `${ourMs.toFixed(0)} ms against ${peerMs.toFixed(0)} ms`;
  console.log(`${name}: ${(peerMs / ourMs).toFixed(2)} times its speed, ${times}`);
}
