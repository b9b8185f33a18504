import 'reversi-board';
import init, { Engine, Game, type SearchResult } from 'reversi-board/worker';

const heard: string[] = [];
const board = document.querySelector('reversi-board');
board?.addEventListener('move', ({ detail }) => heard.push(detail.by));

await init();
const [game, engine] = [new Game(), await Engine.load()];

// A solve of the start position would never end.
const stop = new AbortController();
const onProgress = ({ lines }: SearchResult): void => stop.abort(`stopped with ${lines.length} lines`);
const aborted = await engine.solve(game, { signal: stop.signal, lines: 3, onProgress }).catch(String);

await engine.clear();
while (game.turn()) game.play((await engine.search(game, { level: 3 })).move);
engine.close();
const closed = await engine.search(new Game()).catch(String);

Object.assign(window, { heard, report: { aborted, closed, transcript: game.transcript() } });
