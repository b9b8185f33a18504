// Measures the built WebAssembly. Run it on an otherwise idle machine.

import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { serve } from '../support/server.mjs';
import { sizes } from '../support/sizes.mjs';
import { element } from './element.mjs';
import { inNode } from './node.mjs';
import { study } from './study.mjs';
import { worker } from './worker.mjs';

const show = (name, figure) => console.log(`${name.padEnd(52)}${figure}`);

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
const { firstBoard, engine, element: embedded } = sizes();
show('First playable board, gzipped', `${Math.round(firstBoard / 1000)} kB`);
show('Worker, weights and book, gzipped', `${Math.round(engine / 1000)} kB`);
show('An element without the engine, gzipped', `${Math.round(embedded / 1000)} kB`);
await inNode(show);

const [site, browser] = [await serve(), await chromium.launch({ executablePath: process.env.CHROMIUM || undefined })];
await worker(show, browser, site);
await element(show, browser, site);
await study(show, browser, site);
await browser.close();
site.close();
