// Lays out the site. The pages, the element's loader, sw.js, the manifest and config.json have fixed names; the rest is named by its contents.

import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { bundle, GLUE, withLanguages } from './bundle.mjs';
import { bareWords, LANGUAGES } from './locales.mjs';
import { teachingFiles } from './teaching.mjs';

/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash('sha256').update(contents).digest();

/** The files of every language but English, which stands in for any other. */
const OPTIONAL = /^assets\/(first-words-|words-|course-)?(?!en-)[a-z]{2}-[0-9a-f]+\.(ftl|json)$/;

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
 * @param {string} entry
 */
async function stylesheet(release, entry) {
  return `<link rel="stylesheet" href="assets/${release.asset(parse(entry).base, await bundle(entry))}">`;
}

/**
 * @param {Release} release
 * @param {string} name
 * @param {string} contents
 */
const script = (release, name, contents) =>
  `<script type="module" src="assets/${release.asset(name, contents)}"></script>`;

/**
 * @param {Release} release
 * @param {string} source
 * @param {string[]} tags
 */
function page(release, source, tags) {
  const loading = LANGUAGES.map((code) => `<p lang="${code}">${bareWords(code).loading}</p>`).join('');
  const text = readFileSync(source, 'utf8').replace('<!-- assets -->', () => tags.join('\n    '));
  release.write(parse(source).base, text.replace('<!-- loading -->', loading));
}

/**
 * Writes a crate's larger build, and returns the name of the script that loads it.
 * @param {Release} release
 * @param {'app' | 'embed'} crate
 * @param {string} styles Those that the smaller build does without.
 * @param {Record<string, unknown>} [constants]
 * @param {import('esbuild').BuildOptions} [options]
 */
async function whole(release, crate, styles, constants, options) {
  const WHOLE_WASM = release.copy(`${GLUE}/reversi-${crate}-whole_bg.wasm`, `whole-${crate}.wasm`);
  return release.asset(
    `whole-${crate}.js`,
    await bundle(`web/${crate}/js/whole.ts`, { ...constants, WHOLE_WASM, WHOLE_STYLES: await bundle(styles) }, options),
  );
}

/**
 * @param {Release} release
 * @param {string} worker
 * @param {boolean} offline
 * @returns {Promise<string[]>} The tags that load the app.
 */
async function writeApp(release, worker, offline) {
  const wasm = readFileSync(`${GLUE}/reversi-app-first_bg.wasm`);
  /** @type {(prefix: string, wasm?: Buffer) => import('esbuild').BuildOptions} */
  const words = (prefix, wasm) =>
    withLanguages(['words', 'board', 'app'], (name, text) => release.asset(`${prefix}-${name}`, text), wasm);
  const data = teachingFiles().map(([name, extension, text]) => [name, release.asset(name + extension, text)]);
  const LIBRARY_WASM = release.copy(`${GLUE}/reversi-library-worker_bg.wasm`, 'library.wasm');
  const library = release.asset('library.js', await bundle('web/library/js/thread.ts', { LIBRARY_WASM }));
  const constants = {
    APP_WASM: release.asset('app.wasm', wasm),
    WHOLE_SCRIPT: `./${await whole(release, 'app', 'web/app/styles/whole.css', { ENGINE_WORKER: `./${library}`, DATA_FILES: Object.fromEntries(data) }, words('words'))}`,
    NOSTR_SCRIPT: `./${release.asset('nostr.js', await bundle('web/app/js/nostr.ts'))}`,
    ENGINE_WORKER: `./${worker}`,
    OFFLINE: offline,
    BARE_WORDS: Object.fromEntries(LANGUAGES.map((code) => [code, { ...bareWords(code), loading: undefined }])),
  };
  return [
    `<script>${(await bundle('web/app/js/mend-cache.ts', {}, { format: 'iife' })).trim()}</script>`,
    await stylesheet(release, 'web/app/styles/app.css'),
    script(release, 'app.js', await bundle('web/app/js/boot.ts', constants, words('first-words', wasm))),
  ];
}

/**
 * @param {Release} release
 * @param {string} worker
 */
async function writeElement(release, worker) {
  const constants = {
    ELEMENT_WASM: release.copy(`${GLUE}/reversi-embed-first_bg.wasm`, 'element.wasm'),
    WHOLE_SCRIPT: `./${await whole(release, 'embed', 'web/board/styles/ringo.css')}`,
    ELEMENT_STYLES: await bundle('web/embed/element.css'),
    ENGINE_WORKER: `./${worker}`,
  };
  const languages = withLanguages(['board'], (name, text) => release.asset(name, text));
  const inside = release.asset('element.js', await bundle('web/embed/js/inside.ts', constants, languages));
  // A browser may keep the loader and the frame's files past a release, so only this one names any of its assets.
  release.write('embed.json', JSON.stringify({ script: `assets/${inside}` }));
  release.write('embed.js', await bundle('web/embed/js/element.ts', { ON_SITE: true }));
  release.write('embed-frame.js', await bundle('web/embed/js/frame.ts'));
  release.write('embed-frame.css', await bundle('web/embed/static/frame.css'));
  release.write('embed.html', readFileSync('web/embed/static/embed.html'));
  page(release, 'web/embed/static/demo.html', [
    `<link rel="icon" href="assets/${release.copy('web/app/static/icon.svg')}">`,
    await stylesheet(release, 'web/embed/static/demo.css'),
    script(release, 'demo.js', await bundle('web/embed/js/demo.ts')),
  ]);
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
  const worker = release.asset(
    'worker.js',
    await bundle('web/bindings/js/thread.ts', {
      ENGINE_WASM: release.copy(`${GLUE}/reversi-bindings_bg.wasm`, 'engine.wasm'),
      ENGINE_WEIGHTS: release.copy('engine/data/weights.bin'),
    }),
  );
  page(release, join(folder, 'index.html'), [...(await writeApp(release, worker, offline)), ...writeManifest(release)]);
  await writeElement(release, worker);
  copyFileSync('web/app/static/config.json', join(folder, 'config.json'));

  const name = sha256(JSON.stringify(release.files)).toString('hex', 0, 6);
  const hashes = (/** @type {boolean} */ isOptional) =>
    Object.fromEntries(Object.entries(release.files).filter(([path]) => OPTIONAL.test(path) === isOptional));
  const RELEASE = { name, files: hashes(false), optional: hashes(true) };
  writeFileSync(
    join(folder, 'sw.js'),
    await bundle('web/app/js/service-worker/sw.ts', { RELEASE }, { format: 'iife' }),
  );
}
