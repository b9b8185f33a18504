// Bundles one entry point in memory.

import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { build } from 'esbuild';

/** Where the JavaScript that wasm-bindgen wrote is kept, for the bundler and the type checker. */
export const GLUE = 'target/glue';

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants] Values for the names that the source declares and the build fills in.
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, constants = {}, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'safari16.4'],
    alias: Object.fromEntries(['bindings', 'app', 'embed'].map((name) => [`#${name}`, `./${GLUE}/reversi-${name}.js`])),
    charset: 'utf8',
    loader: { '.svg': 'dataurl' },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

/**
 * The options that give a script `LANGUAGE_URLS`, written so that a user's bundler can follow each.
 * @param {(source: string) => string} place Puts a file in the output, and gives its path from the script.
 * @returns {import('esbuild').BuildOptions}
 */
export function withLanguages(place) {
  const entry = (/** @type {string} */ file) =>
    `${parse(file).name}: new URL("${place(`web/board/locales/${file}`)}", import.meta.url)`;
  return { banner: { js: `const LANGUAGE_URLS = { ${readdirSync('web/board/locales').map(entry).join(', ')} };` } };
}
