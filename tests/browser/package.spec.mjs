// The tarball, installed outside the checkout as a user would, and the recipes of the docs.

import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { createServer } from 'vite';
import { Consumer, recipe } from '../support/consumer.mjs';
import { test as base, expect, Game, playOut, SHORTEST } from './app.mjs';

const test = base.extend({
  project: async ({ page }, use) => {
    const [project, faults] = [new Consumer(), []];
    page.on('pageerror', (error) => faults.push(error.message));
    project.files = project.install();
    await use(project);
    project.remove();
    expect(faults).toEqual([]);
  },
  /** Builds the project with Vite, and opens it. */
  visit: async ({ project, page, site }, use) =>
    use(async () => {
      project.tool('vite', 'build', '--base', './', '--logLevel', 'error');
      site.folder = join(project.folder, 'dist');
      await page.goto(site.url);
    }),
});

const STRICT = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--jsx', 'react-jsx'];
const REACT = ['react', 'react-dom', '@types/react', '@types/react-dom'];
const cell = (page, square) => page.getByRole('gridcell', { name: new RegExp(`^${square},`) });

base('the type declarations are the ones that were promised', () => {
  const declarations = (folder) => {
    const names = readdirSync(folder).filter((name) => name.endsWith('.d.ts'));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  };
  const advice = 'if the change breaks no program, copy pkg/*.d.ts to tests/package/declarations';
  expect(declarations('pkg'), advice).toEqual(declarations('tests/package/declarations'));
});

test('the tarball has every file that its scripts and its docs name', ({ project: { files } }) => {
  expect(files.filter((path) => !/^(pkg|docs)\//.test(path)).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  const named = files.flatMap((path) => {
    const pattern = path.endsWith('.md')
      ? /\]\(([^)#:]+)[)#]/g
      : /(?:new URL\(|import\(|from )["']([\w./-]+\.\w+)["']/g;
    const text = /\.(md|js)$/.test(path) ? readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '') : '';
    return [...text.matchAll(pattern)].map(([, name]) => posix.join(path, '..', name));
  });
  expect(named).toEqual(
    expect.arrayContaining(['docs/recipes.md', 'pkg/thread.js', 'pkg/weights.bin', 'pkg/inside.js']),
  );
  expect(named.filter((path) => !files.includes(path))).toEqual([]);
});

test('it type-checks, and plays a game in Node and in a Vite build', async ({ project, page, visit }) => {
  cpSync('tests/package/consumer', project.folder, { recursive: true });
  for (const entry of ['engine', 'worker'])
    expect(Game.parse(project.run('node', 'play.mjs', entry)).result()).not.toBeNull();
  project.tool('tsc', ...STRICT, 'page.ts');
  await visit();
  const report = {
    aborted: 'stopped with 3 lines',
    closed: 'Error: the engine is closed',
    transcript: expect.any(String),
  };
  await expect.poll(() => page.evaluate(() => [window.heard, window.report])).toEqual([['computer'], report]);
  expect(Game.parse(await page.evaluate(() => window.report.transcript)).result()).not.toBeNull();
});

test('a React app in strict TypeScript keeps the game in its own state, and reviews it', async ({
  project,
  page,
  visit,
}) => {
  project.borrow(...REACT);
  project.write({ ...recipe('React'), 'mistakes.tsx': readFileSync('tests/package/mistakes.tsx') });
  project.tool('tsc', ...STRICT, 'main.tsx', 'mistakes.tsx');
  await visit();
  const board = page.locator('reversi-board');
  await cell(page, 'f5').click();
  await expect(board).toHaveAttribute('moves', /^f5[d-f][46]$/);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(board).toHaveJSProperty('transcript', '');
  await playOut(board);
  await expect(page.getByText(/Your accuracy: \d+%/)).toBeVisible({ timeout: 45_000 });
  expect(Game.parse(await board.getAttribute('moves')).result()).not.toBeNull();
});

test('Vite’s development server runs it with no configuration', async ({ project, page }) => {
  project.borrow(...REACT);
  project.write(recipe('React'));
  const server = await createServer({
    root: project.folder,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await cell(page, 'f5').click();
    await expect(page.locator('reversi-board')).toHaveAttribute('moves', /^f5[d-f][46]$/);
    expect(existsSync(join(project.folder, 'node_modules/.vite/deps/reversi-board_worker.js'))).toBe(true);
  } finally {
    await server.close();
  }
});

test('a Vue app follows the board, refuses a move and starts a new game', async ({ project, page, visit }) => {
  project.borrow('vue', '@vitejs/plugin-vue');
  project.write(recipe('Vue'));
  await visit();
  const board = page.locator('reversi-board');
  for (const square of ['f5', 'f6', 'e6', 'f4', 'g7']) await cell(page, square).click();
  await expect(board.getByText('Not beside the corner!')).toBeVisible();
  await board.getByRole('button', { name: 'Undo' }).click();
  await expect(board).toHaveAttribute('moves', 'f5f6e6');
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(board).toHaveJSProperty('transcript', '');
});

test('a Node script explains the worst move of each game in a file', ({ project }) => {
  const games = [SHORTEST, 'f5 f5'].map((moves) => `[Black "Ann"]\n[White "Bob"]\n\n${moves}\n`);
  project.write({ ...recipe('Node'), 'games.pgn': games.join('\n') });
  expect(project.run('node', 'worst.mjs', 'games.pgn').split('\n')).toEqual([
    'Ann - Bob: black',
    expect.stringMatching(/^[68]\. \w\d A blunder: it loses \d+ discs\. .+ Best was \w\d\.$/),
    expect.stringMatching(/^Ann - Bob: move 2, "f5", cannot be played/),
  ]);
});

base('a plain page shows a study that is written inside the tag', async ({ page, site }) => {
  const html = recipe('A plain page')['index.html'].replace('<site>/', site.url);
  site.meddle = ({ url }, response) =>
    url === '/mine' && response.writeHead(200, { 'Content-Type': 'text/html' }).end(html);
  await page.goto(new URL('/mine', site.url).href);
  await page.getByRole('button', { name: '2 f6, White' }).click();
  await expect(page.locator('[part=comment]')).toHaveText('The diagonal opening.');
  await expect(page.locator('#where')).toHaveText('After 2 moves');
});
