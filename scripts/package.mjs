// Lays out the npm package.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, GLUE } from './bundle.mjs';

/** @param {string} folder */
export async function writePackage(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  copyFileSync(`${GLUE}/reversi-bindings_bg.wasm`, join(folder, 'engine.wasm'));
  copyFileSync('engine/data/weights.bin', join(folder, 'weights.bin'));
  const files = { ENGINE_WASM: './engine.wasm', ENGINE_WEIGHTS: './weights.bin' };
  writeFileSync(join(folder, 'engine.js'), await bundle('web/bindings/js/engine.ts', files, { minify: false }));

  execFileSync('npx', ['tsc', '-p', 'web/bindings/js'], { stdio: 'inherit' });
  for (const name of ['engine.d.ts', 'types.d.ts']) copyFileSync(join('target/types', name), join(folder, name));
}
