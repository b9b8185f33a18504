// node match.mjs OPENINGS [PAIRS]
// Plays each opening with both colours against level 11, books off. Our clock for a game is the peer's mean so far,
// less what we have overspent.

import { readFileSync } from 'node:fs';
import init, { Engine, Game } from 'reversi-board/engine';
import { loadEgaroucid, timed } from './peer.mjs';

const LEVEL = 11;
const [openings, pairs] = [readFileSync(process.argv[2], 'utf8').trim().split(/\s+/), Number(process.argv[3] ?? 100)];
await init();
const [ours, peer] = [await Engine.load(), await loadEgaroucid()];
let [ourMs, peerMs, peerGames, warmUpMs] = [0, 0, 0, 0];

/** Our points, from 0 to 100. With no side of ours, the peer plays itself. */
function play(opening, ourSide) {
  ours.clear();
  peer.clear();
  const peerMean = peerMs / peerGames;
  let clockMs = Math.max(peerMean / 2, peerMean - Math.max(0, ourMs - (peerMs - warmUpMs)));
  peerGames += ourSide ? 1 : 2;
  const game = Game.parse(opening);
  while (game.turn()) {
    const isOurs = game.turn() === ourSide;
    // The last 16 squares are solved almost for nothing, so the clock is spread over the moves before them.
    const movesToPlan = Math.max(1.5, (game.board().split('-').length - 1 - 16) / 2);
    const options = { timeMs: Math.max(1, Math.round(clockMs / movesToPlan)), book: false };
    const { move, ms } = timed(() => (isOurs ? ours.search(game, options) : peer.search(game, LEVEL)));
    if (isOurs) [ourMs, clockMs] = [ourMs + ms, clockMs - ms];
    else peerMs += ms;
    game.play(move);
  }
  const { winner } = game.result();
  return winner === null ? 50 : 100 * (winner === ourSide);
}

play(openings.at(-1));
warmUpMs = peerMs;
const points = Array.from({ length: pairs }, (_, pair) => {
  const opening = openings[Math.floor((pair * openings.length) / pairs)];
  return (play(opening, 'black') + play(opening, 'white')) / 2;
});
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const error = Math.sqrt(mean(points.map((score) => (score - mean(points)) ** 2)) / (pairs - 1));
const share = ourMs / (peerMs - warmUpMs);
console.log(`${mean(points).toFixed(1)}% (standard error ${error.toFixed(1)}), in ${share.toFixed(2)} of its time`);
