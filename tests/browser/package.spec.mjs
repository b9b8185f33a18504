// The tarball, installed outside the checkout as a user would.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, Game, test } from './app.mjs';

test('the type declarations are the ones that were promised', () => {
  const declarations = (folder) => {
    const names = readdirSync(folder).filter((name) => name.endsWith('.d.ts'));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  };
  const advice = 'if the change breaks no program, copy pkg/*.d.ts to tests/package/declarations';
  expect(declarations('pkg'), advice).toEqual(declarations('tests/package/declarations'));
});

test('the tarball type-checks, and plays a game in Node and in a Vite build', async ({ page, site }) => {
  const project = mkdtempSync(join(tmpdir(), 'reversi-consumer-'));
  const run = (program, ...given) => execFileSync(program, given, { cwd: project, encoding: 'utf8' }).trim();
  const tool = (name) => resolve('node_modules/.bin', name);
  cpSync('tests/package/consumer', project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const [{ filename, files }] = JSON.parse(run('npm', 'pack', '--json', '--ignore-scripts', resolve('.')));
  expect(files.map(({ path }) => path).filter((path) => !path.startsWith('pkg/'))).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  run('npm', 'install', '--offline', `./${filename}`);

  const inNode = run('node', 'play.mjs');
  expect(Game.parse(inNode).result()).not.toBeNull();
  run(tool('tsc'), '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'page.ts');

  run(tool('vite'), 'build', '--base', './', '--logLevel', 'error');
  site.folder = join(project, 'dist');
  await page.goto(site.url);
  const report = {
    aborted: 'stopped with 3 lines',
    closed: 'Error: the engine is closed',
    transcript: expect.any(String),
  };
  await expect.poll(() => page.evaluate(() => [window.heard, window.report])).toEqual([['computer'], report]);
  expect(Game.parse(await page.evaluate(() => window.report.transcript)).result()).not.toBeNull();
  rmSync(project, { recursive: true });
});
