// node accuracy.mjs FILE [PACKAGE]
// How far the values of fixed depths are from the exact ones, in an OBF file of the public data. PACKAGE is the folder
// of another build to measure.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { endgames } from '../support/corpus.mjs';

const [name, folder = 'pkg'] = process.argv.slice(2);
const { default: init, Engine, Game } = await import(pathToFileURL(resolve(folder, 'engine.js')));
await init();
const [engine, problems] = [await Engine.load(), endgames(name)];

for (const depth of [14, 15, 16]) {
  let [error, nodes, ms] = [0, 0, 0];
  for (const { text, best } of problems) {
    engine.clear();
    const started = performance.now();
    const found = engine.search(Game.parse(text), { depth, book: false });
    [error, nodes, ms] = [error + Math.abs(found.score - best), nodes + found.nodes, ms + performance.now() - started];
  }
  const effort = `${Math.round(nodes / 1e6)} million nodes, ${(ms / 1000).toFixed(1)} s`;
  console.log(`Depth ${depth}: off by ${(error / problems.length).toFixed(2)} discs, ${effort}`);
}
