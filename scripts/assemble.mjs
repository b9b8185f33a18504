// Trunk's post-build hook: turns the compiled crates into the site and the npm package.

import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GLUE } from './bundle.mjs';
import { writePackage } from './package.mjs';
import { writeSite } from './site.mjs';

const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
if (!staging) throw new Error('this script is run by trunk: use ./run build');

rmSync(GLUE, { recursive: true, force: true });
mkdirSync(GLUE, { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith('reversi'))) {
  copyFileSync(join(staging, name), join(GLUE, name));
  rmSync(join(staging, name));
}

// A service worker would hide each edit behind the cached release, so a debug build has none.
await writeSite(staging, { offline: profile === 'release' });
await writePackage('pkg');
