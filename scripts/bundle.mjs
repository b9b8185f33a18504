// Bundles one entry point in memory.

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
    alias: { '#bindings': `./${GLUE}/reversi-bindings.js`, '#app': `./${GLUE}/reversi-app.js` },
    charset: 'utf8',
    loader: { '.svg': 'dataurl' },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
