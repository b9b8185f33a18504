// A browser with a disk of its own, and what its pages take of the memory.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const LONG = { timeout: 900_000 };

/** The megabytes of a Linux process: its own, and with the pages of the browser's program that all its processes share. */
function memoryOf(id) {
  const status = readFileSync(`/proc/${id}/status`, 'utf8');
  const [all, files] = ['VmRSS', 'RssFile'].map((name) => status.match(RegExp(`${name}:\\s+(\\d+)`))[1] / 1024);
  return [all - files, all];
}

/** Seconds, and the most memory that the page's process held meanwhile. */
export async function watched(browser, work) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const [seen, started] = [[], performance.now()];
  const timer = setInterval(() => seen.push(...pages.map(memoryOf)), 100);
  await work();
  clearInterval(timer);
  const [own, all] = [0, 1].map((kind) => Math.round(Math.max(...seen.map((sizes) => sizes[kind]))));
  return `${((performance.now() - started) / 1000).toFixed(1)} s, ${own} MB, or ${all} MB with the browser's code`;
}

/** On a profile of its own, since a private window would keep its database in memory. */
export async function onDevice(browser, use) {
  const folder = mkdtempSync(join(tmpdir(), 'reversi-'));
  const options = { executablePath: process.env.CHROMIUM || undefined, serviceWorkers: 'block' };
  const context = await browser.browserType().launchPersistentContext(join(folder, 'profile'), options);
  try {
    return await use(context.pages()[0], folder);
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}
