// Trunk's post-build hook: turns the compiled crates into the site and the npm package.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GLUE } from './bundle.mjs';
import { writePackage } from './package.mjs';
import { shrunk } from './shrink.mjs';
import { writeSite } from './site.mjs';

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
if (!staging) throw new Error('this script is run by trunk: use ./run build');

rmSync(GLUE, { recursive: true, force: true });
mkdirSync(GLUE, { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith('reversi'))) {
  writeFileSync(join(GLUE, name), readFileSync(join(staging, name)));
  rmSync(join(staging, name));
}

for (const name of profile === 'release' ? ['app-first', 'app-whole', 'embed-first'] : []) {
  const [script, wasm] = [join(GLUE, `reversi-${name}.js`), join(GLUE, `reversi-${name}_bg.wasm`)];
  const short = await shrunk(readFileSync(script, 'utf8'), readFileSync(wasm));
  writeFileSync(script, short.script);
  writeFileSync(wasm, short.wasm);
}

// A service worker would hide each edit behind the cached release, so a debug build has none.
await writeSite(staging, { offline: profile === 'release' });
await writePackage('pkg');
