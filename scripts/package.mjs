// Lays out the npm package.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse, posix } from 'node:path';
import { bundle, GLUE, withLanguages } from './bundle.mjs';
import { LANGUAGES, messages, saidBy } from './locales.mjs';

/** @type {Record<string, string>} Where the compiler writes each public declaration, and its name in the package. */
const DECLARATIONS = {
  'bindings/js/engine': 'engine',
  'bindings/js/game': 'game',
  'bindings/js/worker': 'worker',
  'bindings/js/types': 'types',
  'embed/js/element': 'element',
  'embed/js/react': 'react',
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
  const write = (/** @type {string} */ name, /** @type {string} */ text) => {
    writeFileSync(join(folder, name), text);
    return `./${name}`;
  };
  // A module keeps the name that wasm-bindgen's script has for it, since a user's bundler looks for that file too.
  const wasm = (/** @type {string} */ name) => `${GLUE}/reversi-${name}_bg.wasm`;
  const coach = (/** @type {string} */ language) =>
    saidBy(messages(language, ['words', 'board']), readFileSync(wasm('bindings')));
  const constants = {
    ENGINE_WASM: place(wasm('bindings')),
    ENGINE_WEIGHTS: place('engine/data/weights.bin'),
    ENGINE_WORKER: './thread.js',
    ELEMENT_WASM: place(wasm('embed-first')),
    WHOLE_SCRIPT: './whole.js',
    WHOLE_WASM: place(wasm('embed-whole')),
    ELEMENT_STYLES: await bundle('web/embed/element.css'),
    WHOLE_STYLES: await bundle('web/board/styles/ringo.css'),
    ON_SITE: false,
  };
  /** @type {[string, Record<string, unknown>?, import('esbuild').BuildOptions?][]} */
  const entries = [
    ['bindings/js/engine'],
    ['bindings/js/thread'],
    ['bindings/js/worker'],
    ['bindings/js/coach', { COACH_MESSAGES: Object.fromEntries(LANGUAGES.map((code) => [code, coach(code)])) }],
    ['embed/js/element'],
    ['embed/js/react'],
    ['embed/js/inside', {}, withLanguages(['board'], write)],
    ['embed/js/whole'],
  ];
  // Sources name each other with `.ts`. A name with `.js` is another file of the package.
  const external = entries.map(([entry]) => `./${parse(entry).name}.js`);
  for (const [entry, own, options] of entries) {
    const given = { ...options, external, minify: false, minifySyntax: true };
    write(`${parse(entry).name}.js`, await bundle(`web/${entry}.ts`, { ...constants, ...own }, given));
  }
  writeDeclarations(folder);
}
