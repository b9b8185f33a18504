// What released versions have written. Add to these files, and never change what is in them.

import { readFileSync } from 'node:fs';

const read = (name) => JSON.parse(readFileSync(`tests/released/${name}.json`, 'utf8'));

export const LINKS = read('links');
/** The local storage of a device with one game of each kind. Its keys were made for this file. */
export const STORAGE = read('storage-3');
/** The backup that was saved on that device. */
export const BACKUP = readFileSync('tests/released/backup-1.json');
/** That device under version 4, with a repertoire, a set, a collection, a reviewed study of Ringo and half a match. */
const STORAGE_4 = read('storage-4');
export const BACKUP_2 = readFileSync('tests/released/backup-2.jsonl.gz');
export const LINKS_2 = read('links-2');
export const PASSWORD = 'пароль';

/** Puts that storage in a page's browser, before the app has run there. */
export async function seed(page, site) {
  await page.goto(`${site.url}config.json`);
  await page.evaluate((texts) => Object.assign(localStorage, texts) && null, STORAGE);
}

/** The same for version 4, which has two databases as well. Bytes are in base64. */
export async function seed4(page, site) {
  await page.goto(`${site.url}config.json`);
  await page.evaluate(async ({ local, archive, library }) => {
    Object.assign(localStorage, local);
    const decoded = (value) => (value.bytes ? Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)) : value);
    const fill = (name, store, keyPath, values) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
          const made = request.result.createObjectStore(store, { keyPath });
          for (const [key, value] of Object.entries(values)) {
            if (keyPath) made.put({ key, value: decoded(value) });
            else made.put(decoded(value), key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      });
    await fill('reversi', 'records', 'key', archive);
    await fill('reversi-library', 'parts', null, library);
  }, STORAGE_4);
}
