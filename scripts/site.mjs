// Lays out the site. Only index.html, sw.js and the manifest have fixed names; the rest is named by its contents.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { bundle, GLUE } from './bundle.mjs';

/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash('sha256').update(contents).digest();

/** The files of one release, as they are written. */
class Release {
  /** @type {Record<string, string>} The integrity hash of each file. */
  files = {};

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} contents
   */
  write(path, contents) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), contents);
    this.files[path] = `sha256-${sha256(contents).toString('base64')}`;
  }

  /**
   * Writes a file into assets/, and returns the name that it got there.
   * @param {string} name
   * @param {string | Uint8Array} contents
   */
  asset(name, contents) {
    const hashed = `${parse(name).name}-${sha256(contents).toString('hex', 0, 6)}${parse(name).ext}`;
    this.write(`assets/${hashed}`, contents);
    return hashed;
  }

  /**
   * @param {string} source
   * @param {string} [name]
   */
  copy(source, name = parse(source).base) {
    return this.asset(name, readFileSync(source));
  }
}

/**
 * @param {Release} release
 * @param {boolean} offline
 * @returns {Promise<string[]>} The tags that load the app.
 */
async function writeApp(release, offline) {
  const worker = await bundle('web/bindings/js/thread.ts', {
    ENGINE_WASM: release.copy(`${GLUE}/reversi-bindings_bg.wasm`, 'engine.wasm'),
    ENGINE_WEIGHTS: release.copy('engine/data/weights.bin'),
  });
  const languages = readdirSync('web/board/locales').map((file) => [
    parse(file).name,
    release.copy(`web/board/locales/${file}`),
  ]);
  const wasm = release.copy(`${GLUE}/reversi-app_bg.wasm`, 'app.wasm');
  const boot = await bundle('web/app/js/boot.ts', {
    APP_WASM: wasm,
    ENGINE_WORKER: release.asset('worker.js', worker),
    LANGUAGE_FILES: Object.fromEntries(languages),
    OFFLINE: offline,
  });
  return [
    `<link rel="stylesheet" href="assets/${release.asset('app.css', await bundle('web/app/styles/app.css'))}">`,
    `<link rel="preload" href="assets/${wasm}" as="fetch" crossorigin>`,
    `<script type="module" src="assets/${release.asset('app.js', boot)}"></script>`,
  ];
}

/**
 * @param {Release} release
 * @returns {string[]} The tags for the icons.
 */
function writeManifest(release) {
  const icon = (/** @type {string} */ name) => `assets/${release.copy(`web/app/static/${name}`)}`;
  const manifest = JSON.parse(readFileSync('web/app/static/manifest.json', 'utf8'));
  for (const entry of manifest.icons) entry.src = icon(entry.src);
  release.write('manifest.webmanifest', JSON.stringify(manifest));
  return [
    `<link rel="icon" href="${icon('icon.svg')}">`,
    `<link rel="apple-touch-icon" href="${icon('icon-192.png')}">`,
  ];
}

/**
 * @param {string} folder Holds index.html already.
 * @param {{ offline: boolean }} options
 */
export async function writeSite(folder, { offline }) {
  const release = new Release(folder);
  const tags = [...(await writeApp(release, offline)), ...writeManifest(release)];
  release.write(
    'index.html',
    readFileSync(join(folder, 'index.html'), 'utf8').replace('<!-- assets -->', tags.join('\n    ')),
  );

  const { files } = release;
  const RELEASE = { name: sha256(JSON.stringify(files)).toString('hex', 0, 6), files };
  writeFileSync(
    join(folder, 'sw.js'),
    await bundle('web/app/js/service-worker/sw.ts', { RELEASE }, { format: 'iife' }),
  );
}
