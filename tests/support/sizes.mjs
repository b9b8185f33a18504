import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const gzipped = (path) => gzipSync(readFileSync(`dist/${path}`)).length;
const assets = (pattern) =>
  readdirSync('dist/assets').flatMap((name) => (pattern.test(name) ? [gzipped(`assets/${name}`)] : []));
const sum = (sizes) => sizes.reduce((a, b) => a + b);

/** Gzipped bytes. The first board and the element count the largest of the languages. */
export const sizes = () => ({
  firstBoard: gzipped('index.html') + sum(assets(/^app-/)) + Math.max(...assets(/^first-words-/)),
  restOfApp: sum(assets(/^whole-app-/)) + Math.max(...assets(/^words-/)),
  element: gzipped('embed.js') + gzipped('embed.json') + sum(assets(/^element-/)) + Math.max(...assets(/^..-.*\.ftl$/)),
  library: sum(assets(/^library-/)),
  engine: sum(assets(/^(worker|engine|weights)-/)),
});
