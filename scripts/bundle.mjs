// Bundles one entry point in memory.

import { build } from 'esbuild';
import { LANGUAGES, messages, saidBy } from './locales.mjs';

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
    alias: Object.fromEntries(
      ['bindings', 'library-worker', 'app-first', 'app-whole', 'embed-first', 'embed-whole'].map((name) => [
        `#${name}`,
        `./${GLUE}/reversi-${name}.js`,
      ]),
    ),
    external: ['./whole-*', './nostr-*', './inside.js'],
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
 * @param {string[]} crates The folders in web/ whose messages it needs.
 * @param {(name: string, contents: string) => string} place Puts a file in the output, and gives its path from the script.
 * @param {Buffer} [wasm] A build that says only some of the messages.
 * @returns {import('esbuild').BuildOptions}
 */
export function withLanguages(crates, place, wasm) {
  const entry = (/** @type {string} */ language) => {
    const all = messages(language, crates);
    const text = (wasm ? saidBy(all, wasm) : all).replace(/^#.*\n/gm, '');
    return `${language}: new URL("${place(`${language}.ftl`, text)}", import.meta.url)`;
  };
  return { banner: { js: `const LANGUAGE_URLS = { ${LANGUAGES.map(entry).join(', ')} };` } };
}
