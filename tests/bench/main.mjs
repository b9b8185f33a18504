// Measures the built WebAssembly. Run it on an otherwise idle machine.

import { cpus } from 'node:os';
import { sizes } from '../support/sizes.mjs';
import { inBrowser } from './browser.mjs';
import { inNode } from './node.mjs';

const show = (name, figure) => console.log(`${name.padEnd(52)}${figure}`);

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
const { firstBoard, engine } = sizes();
show('First playable board, gzipped', `${Math.round(firstBoard / 1000)} kB`);
show('Worker, weights and book, gzipped', `${Math.round(engine / 1000)} kB`);
await inNode(show);
await inBrowser(show);
