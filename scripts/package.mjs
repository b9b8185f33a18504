// Lays out the npm package.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse, posix } from 'node:path';
import { bundle, GLUE, withLanguages } from './bundle.mjs';

/** @type {Record<string, string>} Where the compiler writes each public declaration, and its name in the package. */
const DECLARATIONS = {
  'bindings/js/engine': 'engine',
  'bindings/js/worker': 'worker',
  'bindings/js/types': 'types',
  'embed/js/element': 'element',
  'embed/js/types': 'events',
};

/** @param {string} folder */
function writeDeclarations(folder) {
  execFileSync('npx', ['tsc', '-p', 'web/tsconfig.json'], { stdio: 'inherit' });
  for (const [source, name] of Object.entries(DECLARATIONS)) {
    const renamed = (/** @type {string} */ _, /** @type {string} */ path) =>
      `'./${DECLARATIONS[posix.join(source, '..', path)]}.js'`;
    writeFileSync(
      join(folder, `${name}.d.ts`),
      readFileSync(`target/types/${source}.d.ts`, 'utf8').replace(/'(\.[^']+)\.[jt]s'/g, renamed),
    );
  }
}

/** @param {string} folder */
export async function writePackage(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const place = (/** @type {string} */ source, name = parse(source).base) => {
    copyFileSync(source, join(folder, name));
    return `./${name}`;
  };
  const constants = {
    ENGINE_WASM: place(`${GLUE}/reversi-bindings_bg.wasm`, 'engine.wasm'),
    ENGINE_WEIGHTS: place('engine/data/weights.bin'),
    ENGINE_WORKER: './thread.js',
    ELEMENT_WASM: place(`${GLUE}/reversi-embed-first_bg.wasm`, 'element.wasm'),
    WHOLE_SCRIPT: './whole-element.js',
    WHOLE_WASM: place(`${GLUE}/reversi-embed-whole_bg.wasm`, 'whole-element.wasm'),
    ELEMENT_STYLES: await bundle('web/embed/element.css'),
    WHOLE_STYLES: await bundle('web/board/styles/ringo.css'),
    ON_SITE: false,
  };
  /** @type {Record<string, import('esbuild').BuildOptions>} */
  const entries = {
    'web/bindings/js/engine.ts': {},
    'web/bindings/js/thread.ts': {},
    'web/bindings/js/worker.ts': { external: ['./engine.js'] },
    'web/embed/js/element.ts': withLanguages(['board'], (name, text) => {
      writeFileSync(join(folder, name), text);
      return `./${name}`;
    }),
  };
  for (const [entry, options] of Object.entries(entries)) {
    writeFileSync(
      join(folder, `${parse(entry).name}.js`),
      await bundle(entry, constants, { ...options, minify: false }),
    );
  }
  writeFileSync(
    join(folder, constants.WHOLE_SCRIPT),
    await bundle('web/embed/js/whole.ts', constants, { minify: false }),
  );
  writeDeclarations(folder);
}
