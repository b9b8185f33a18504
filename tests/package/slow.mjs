// `./run consumers`: the ways to use the package that need downloads or a whole build, and are too slow for every change.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { chromium } from '@playwright/test';
import { Game, playOut } from '../browser/app.mjs';
import { Consumer, recipe } from '../support/consumer.mjs';

process.env.NEXT_TELEMETRY_DISABLED = '1';

/** The address that Next's server prints, once it is ready. */
async function addressOf(server) {
  let said = '';
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    said += text;
    if (said.includes('Ready')) return said.match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  }
  throw new Error(said);
}

test('a Next.js app builds and plays the computer', async (all) => {
  const project = new Consumer();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  all.after(() => browser.close().then(() => project.remove()));
  project.install();
  project.run('npm', 'install', 'next', 'react', 'react-dom', 'typescript@5', '@types/react', '@types/node@20');
  project.write(recipe('Next.js'));
  const next = 'node_modules/next/dist/bin/next';
  for (const bundler of ['--turbopack', '--webpack']) {
    await all.test(bundler, async (one) => {
      project.run('node', next, 'build', bundler);
      const server = spawn('node', [next, 'start', '-H', '127.0.0.1', '-p', '0'], {
        cwd: project.folder,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      one.after(() => server.kill());
      const [page, faults] = [await browser.newPage(), []];
      page.on('pageerror', (error) => faults.push(error.message));
      await page.goto(await addressOf(server));
      await playOut(page.locator('reversi-board'));
      await page.getByText(/Your accuracy: \d+%/).waitFor();
      assert.deepEqual(faults, []);
    });
  }
});

test('the package from the git URL of the last commit plays a game', (one) => {
  const project = new Consumer();
  one.after(() => project.remove());
  project.run('npm', 'install', `git+file://${resolve('.')}`);
  cpSync('tests/package/consumer', project.folder, { recursive: true });
  assert.notEqual(Game.parse(project.run('node', 'play.mjs', 'engine')).result(), null);
});
