// Solves FFO 40 to 44 with both engines in turn, from empty tables.

import assert from 'node:assert/strict';
import init, { Engine, Game } from 'reversi-board/engine';
import { endgames } from '../../support/corpus.mjs';
import { EXACT_LEVEL, loadEgaroucid, timed } from './peer.mjs';

await init();
const [ours, peer] = [await Engine.load(), await loadEgaroucid()];
ours.search(new Game(), { timeMs: 200, book: false });
peer.search(new Game(), 12);

let [ourMs, peerMs] = [0, 0];
for (const { text, scores, best } of endgames('ffo-40-59.obf').slice(0, 5)) {
  const game = Game.parse(text);
  ours.clear();
  peer.clear();
  const [theirs, mine] = [timed(() => peer.search(game, EXACT_LEVEL)), timed(() => ours.solve(game))];
  assert.deepEqual([theirs.score, mine.score, scores.get(mine.move)], [best, best, best]);
  [ourMs, peerMs] = [ourMs + mine.ms, peerMs + theirs.ms];
}
console.log(`${(peerMs / ourMs).toFixed(2)} times its speed: ${ourMs.toFixed(0)} ms against ${peerMs.toFixed(0)} ms`);
