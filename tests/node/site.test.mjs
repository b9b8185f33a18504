import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { sizes } from '../support/sizes.mjs';

test('the downloads stay within their limits', () => {
  const { firstBoard, restOfApp, element, library, engine } = sizes();
  assert.ok(firstBoard <= 280_000, `the first board takes ${firstBoard} bytes`);
  assert.ok(restOfApp <= 1_300_000, `the whole app takes ${restOfApp} bytes`);
  assert.ok(element <= 120_000, `the element takes ${element} bytes`);
  assert.ok(library <= 300_000, `the library’s worker takes ${library} bytes`);
  assert.ok(engine <= 1_600_000, `the engine takes ${engine} bytes`);
});

test('every file but the entry points is named by its contents', () => {
  assert.deepEqual(readdirSync('dist').sort(), [
    'assets',
    'config.json',
    'demo.html',
    'embed-frame.css',
    'embed-frame.js',
    'embed.html',
    'embed.js',
    'embed.json',
    'index.html',
    'manifest.webmanifest',
    'sw.js',
  ]);
  for (const name of readdirSync('dist/assets')) assert.match(name, /-[0-9a-f]{12}\.\w+$/);
});
