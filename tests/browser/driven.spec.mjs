// The element, driven from a page's own state.

import { readFileSync } from 'node:fs';
import { expect, Game } from './app.mjs';
import { cell, heard, set, shows, test } from './element.mjs';

const press = (board, name) => board.getByRole('button', { name, exact: true }).click();

test('one event tells of every change of the position, and of nothing else', async ({ embed, page }) => {
  const board = await embed('<reversi-board mode="play"></reversi-board>');
  await shows(board, '');
  await page.evaluate(() => {
    window.changes = [];
    addEventListener('positionchange', ({ detail }) => window.changes.push(detail));
  });
  for (const square of ['f5', 'a1', 'd6']) await cell(board, square).click();
  await page.keyboard.press('ArrowLeft');
  for (const name of ['Undo', 'Redo', 'Start again', 'Undo']) await press(board, name);
  await board.evaluate((element) => [
    element.undo(),
    element.goTo(0),
    element.goTo(0),
    element.reset(),
    element.reset(),
  ]);
  await set(board, { theme: 'dark', moves: 'e6' });
  const changes = await page.evaluate(() => window.changes);
  expect(changes.map(({ by, transcript, at }) => `${by} ${transcript} ${at}`).join()).toBe(
    'user f5 1,user f5d6 2,user f5d6 1,user f5 1,user f5d6 2,user  0,user f5d6 2,script f5 1,script f5 0,script  0,script e6 1',
  );
  expect(changes.at(-1)).toMatchObject({ position: Game.parse('e6').position(), turn: 'white' });
});

test('a page refuses a move, or plays it itself', async ({ embed, page }) => {
  const board = await embed('<reversi-board mode="play"></reversi-board>');
  await board.evaluate((element) =>
    element.addEventListener('beforemove', (event) => {
      if (event.detail.move === 'd3') event.preventDefault();
      if (event.detail.move === 'f5') element.play('f5');
    }),
  );
  await cell(board, 'd3').click();
  await shows(board, '');
  for (const square of ['f5', 'd6']) await cell(board, square).click();
  expect((await heard(page)).map(({ move, by }) => `${move} ${by}`)).toEqual(['f5 script', 'd6 user']);
});

test('the visitor plays one colour, and events keep their order when the page answers at once', async ({
  embed,
  page,
}) => {
  const board = await embed('<reversi-board mode="remote" side="white" hints></reversi-board>');
  await cell(board, 'f5').click();
  await expect(board.getByRole('status')).toHaveText('Waiting for your opponent…');
  await expect(
    board.getByRole('gridcell', { name: /legal/ }).or(board.getByRole('button', { name: /Undo|Start/ })),
  ).toHaveCount(0);
  await board.evaluate((element) => {
    element.play('f5');
    element.addEventListener('positionchange', ({ detail }) => detail.turn === 'black' && element.play('c3'));
  });
  await cell(board, 'd6').click();
  await expect(board.getByText('Your move')).toBeVisible();
  expect((await heard(page)).map(({ transcript }) => transcript)).toEqual(['f5', 'f5d6', 'f5d6c3']);
});

test('properties mirror the attributes, even when set before the element is defined', async ({ embed, page }) => {
  await page.addInitScript(() => {
    window.early = Object.assign(document.createElement('reversi-board'), { moves: 'f5', moveList: true });
  });
  await embed('');
  await page.evaluate(() => document.body.append(window.early));
  const board = page.locator('reversi-board');
  await expect(board.getByRole('list', { name: 'Moves' })).toHaveText('1 f5');
  const seen = await board.evaluate((element) => {
    Object.assign(element, { moves: null, level: 4, hints: ['legal', 'flips'], controls: false, caption: false });
    element.setAttribute('sound', '');
    const { moves, level, hints, controls, coordinates, sound, transcript } = element;
    return [element.cloneNode().outerHTML, moves, level, hints, controls, coordinates, sound, transcript];
  });
  const tag = '<reversi-board move-list="on" level="4" hints="legal flips" controls="off" sound=""></reversi-board>';
  expect(seen).toEqual([tag, null, 4, 'legal flips', false, true, true, '']);
});

test('longer moves play on: only the discs that turn are touched', async ({ embed }) => {
  const board = await embed('<reversi-board mode="play" moves="f5d6"></reversi-board>');
  await shows(board, 'f5d6');
  const fresh = await board.evaluate(async (element) => {
    const discs = () => [...element.shadowRoot.querySelectorAll('.cell .disc')];
    const before = discs();
    element.moves += 'c3';
    await Promise.resolve();
    return discs().flatMap((disc) =>
      before.includes(disc) ? [] : `${disc.parentElement.ariaLabel} ${disc.matches('.moving')}`,
    );
  });
  expect(fresh).toEqual(['c3, black true', 'd4, black true']);
});

test('a game in a script inside the tag stays text, follows its edits, and names its fault', async ({ embed }) => {
  const board = await embed(
    '<reversi-board><script type="text/plain">(;GM[2]PB[Ann];B[f5]C[<b>x</b> & y])</script></reversi-board>',
  );
  await expect(board.locator('[part=comment]')).toHaveText('<b>x</b> & y');
  await expect(board.locator('.name').first()).toHaveText('Ann');
  const write = (text) =>
    board.evaluate((element, text) => {
      element.firstChild.textContent = text;
      return element.transcript;
    }, text);
  expect([await write('1. e6 f4'), await write('1. e6 e6')]).toEqual(['e6f4', null]);
  await expect(board.getByRole('alert')).toContainText('The game inside the tag: move 2');
});

test('a listener may remove the board, and its errors have codes', async ({ embed }) => {
  const board = await embed('<reversi-board mode="play"></reversi-board>');
  await shows(board, '');
  const codes = await board.evaluate(async (element) => {
    const codeOf = (move) => {
      try {
        return element.play(move) ?? 'played';
      } catch (error) {
        return error.code;
      }
    };
    const seen = [codeOf('a1'), codeOf('z9')];
    element.level = 11;
    seen.push(codeOf('f5'));
    element.level = 1;
    element.addEventListener('move', () => element.remove());
    seen.push(codeOf('f5'));
    await new Promise(setTimeout);
    return [...seen, codeOf('d6')];
  });
  expect(codes).toEqual(['illegal-move', 'illegal-move', 'bad-attribute', 'played', 'not-loaded']);
});

/** From now on the site has a release whose files all have other names, and the old ones are gone. */
function release(site) {
  site.meddle = (request, response) => {
    if (request.url.includes('/assets/')) return response.writeHead(404).end();
    if (request.url.endsWith('/embed.json')) {
      const manifest = readFileSync('dist/embed.json', 'utf8').replace('assets/', 'next/');
      return response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end(manifest);
    }
    request.url = request.url.replace('/next/', '/assets/');
  };
}

for (const [need, change, sign] of [
  ['the engine', { hints: 'values' }, /c3, empty, [+−]?\d/],
  ['a language', { lang: 'uk' }, /c3, порожн/],
]) {
  test(`a page that is open through a release gets ${need}, and keeps its game`, async ({ embed, page, site }) => {
    const board = await embed('<reversi-board mode="play" moves="f5"></reversi-board>');
    await cell(board, 'd6').click();
    release(site);
    await set(board, change);
    await expect(board.getByRole('gridcell', { name: sign })).toBeVisible();
    await shows(board, 'f5d6');
    expect((await heard(page)).map(({ name }) => name)).toEqual(['move']);
  });
}

test('the loader and the frame name no file of a release, so a copy that a browser has kept goes on working', async ({
  embed,
  page,
  site,
}) => {
  for (const name of ['embed.js', 'embed.html', 'embed-frame.js', 'embed-frame.css']) {
    expect(readFileSync(`dist/${name}`, 'utf8')).not.toContain('assets/');
  }
  release(site);
  await embed(`<iframe src="${site.url}embed.html#mode=computer&side=white"></iframe>`);
  await expect(page.frameLocator('iframe').getByText('Your move')).toBeVisible();
});
