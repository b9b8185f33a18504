// On a server these must do nothing, and not throw.
import 'reversi-board';
import 'reversi-board/react';

// The worker is not closed, and must not keep the program from ending.
const { default: init, Engine, Game } = await import(`reversi-board/${process.argv[2]}`);
await init();
const [game, engine] = [new Game(), await Engine.load()];
while (game.turn()) game.play((await engine.search(game, { level: 3 })).move);
console.log(game.transcript());
