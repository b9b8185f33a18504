// Measures the built WebAssembly. Run it on an otherwise idle machine.

import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { serve } from '../support/server.mjs';
import { sizes } from '../support/sizes.mjs';
import { element } from './element.mjs';
import { history } from './history.mjs';
import { library } from './library.mjs';
import { inNode } from './node.mjs';
import { phone } from './phone.mjs';
import { study } from './study.mjs';
import { worker } from './worker.mjs';

const show = (name, figure) => console.log(`${name.padEnd(56)}${figure}`);

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
const { firstBoard, restOfApp, engine, element: embedded, library: forFiles } = sizes();
show('First playable board, gzipped', `${Math.round(firstBoard / 1000)} kB`);
show('The whole app, gzipped', `${Math.round(restOfApp / 1000)} kB`);
show('Worker, weights and book, gzipped', `${Math.round(engine / 1000)} kB`);
show('The worker for files and collections, gzipped', `${Math.round(forFiles / 1000)} kB`);
show('An element without the engine, gzipped', `${Math.round(embedded / 1000)} kB`);
// Any arguments name the parts to run.
const isWanted = (name) => process.argv.length === 2 || process.argv.includes(name);
if (isWanted('node')) await inNode(show);

const [site, browser] = [await serve(), await chromium.launch({ executablePath: process.env.CHROMIUM || undefined })];
for (const part of [worker, element, study, history, library, phone])
  if (isWanted(part.name)) await part(show, browser, site);
await browser.close();
site.close();
