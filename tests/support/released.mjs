// What released versions have written. Add to these files, and never change what is in them.

import { readFileSync } from 'node:fs';

const read = (name) => JSON.parse(readFileSync(`tests/released/${name}.json`, 'utf8'));

export const LINKS = read('links');
/** The local storage of a device with one game of each kind. Its keys were made for this file. */
export const STORAGE = read('storage-3');
/** The backup that was saved on that device. */
export const BACKUP = readFileSync('tests/released/backup-1.json');
export const PASSWORD = 'пароль';

/** Puts that storage in a page's browser, before the app has run there. */
export async function seed(page, site) {
  await page.goto(`${site.url}config.json`);
  await page.evaluate((texts) => Object.assign(localStorage, texts) && null, STORAGE);
}
