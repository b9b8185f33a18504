// Trunk's post-build hook: turns the compiled crates into the site and the npm package.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GLUE } from './bundle.mjs';
import { writePackage } from './package.mjs';
import { writeSite } from './site.mjs';

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
if (!staging) throw new Error('this script is run by trunk: use ./run build');

/** @type {Map<string, number>} */
const importNumbers = new Map();

/**
 * wasm-bindgen ends the name of each import in a hash, which does not compress, and writes it in both the module and
 * its script. A serial number of the same length does as well, and makes the element 3 kB smaller.
 * @param {string} contents
 */
const withoutHashes = (contents) =>
  contents.replace(/(__wbg_\w+?_)[0-9a-f]{16}/g, (name, stem) => {
    if (!importNumbers.has(name))
      importNumbers.set(name, [...importNumbers.keys()].filter((known) => known.startsWith(stem)).length);
    return stem + String(importNumbers.get(name)).padStart(16, '0');
  });

rmSync(GLUE, { recursive: true, force: true });
mkdirSync(GLUE, { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith('reversi'))) {
  const contents = readFileSync(join(staging, name), 'latin1');
  writeFileSync(join(GLUE, name), withoutHashes(contents), 'latin1');
  rmSync(join(staging, name));
}

// A service worker would hide each edit behind the cached release, so a debug build has none.
await writeSite(staging, { offline: profile === 'release' });
await writePackage('pkg');
