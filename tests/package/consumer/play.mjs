import init, { Engine, Game } from 'reversi-board/engine';
// On a server this must do nothing, and not throw.
import 'reversi-board';

await init();
const [game, engine] = [new Game(), await Engine.load()];
while (game.turn()) game.play(engine.search(game, { level: 3 }).move);
console.log(game.transcript());
