import axe from 'axe-core';
import { expect, Game, playOut, SHORTEST } from './app.mjs';
import { cell, heard, set, shows, test } from './element.mjs';

test('it plays the computer to the end on another origin, under a strict policy and hostile styles', async ({
  embed,
  page,
}) => {
  const start = 'f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6';
  const game = Game.parse(start);
  while (game.transcript().length < 104) game.play(game.legalMoves().at(-1));
  const tag = `<reversi-board mode="computer" level="5" hints moves="${game.transcript()}"></reversi-board>`;
  const board = await embed(tag);

  const { width, height } = await cell(board, 'a1').boundingBox();
  expect([width > 40, Math.abs(width - height) < 1]).toEqual([true, true]);
  expect((await cell(board, 'a1').boundingBox()).x).toBeLessThan((await cell(board, 'h1').boundingBox()).x);
  await expect(cell(board, 'a1')).toHaveCSS('background-color', 'rgb(44, 122, 82)');
  for (const [name, value] of [
    ['text-transform', 'none'],
    ['font-size', '15px'],
    ['color', 'rgb(31, 35, 33)'],
  ]) {
    await expect(board.getByText('Your move')).toHaveCSS(name, value);
  }

  await playOut(board);
  const events = await heard(page);
  const human = game.turn();
  for (const event of events.slice(0, -1)) {
    const side = game.turn();
    game.play(event.move);
    const by = side === human ? 'user' : 'computer';
    expect(event).toEqual({ name: 'move', bubbles: true, move: event.move, side, by, transcript: game.transcript() });
  }
  expect(events.at(-1)).toEqual({ name: 'gameover', bubbles: true, ...game.result(), transcript: game.transcript() });
  expect(await board.evaluate((element) => element.outerHTML)).toBe(tag.replace('hints', 'hints=""'));
  expect(
    await page.evaluate(async () => [localStorage.length, (await navigator.serviceWorker.getRegistrations()).length]),
  ).toEqual([0, 0]);
});

test('boards share one download, and one worker that starts when needed and ends with them', async ({
  embed,
  page,
  site,
}) => {
  const boards = await embed('<reversi-board moves="f5"></reversi-board>'.repeat(3));
  const fetched = (name) => site.requests.filter((url) => url.includes(`/${name}-`)).length;
  await expect(boards.getByRole('grid')).toHaveCount(3);
  expect([...['element', 'en', 'worker', 'engine', 'weights'].map(fetched), page.workers().length]).toEqual([
    2, 1, 0, 0, 0, 0,
  ]);

  for (const board of await boards.all()) await set(board, { mode: 'computer', side: 'black' });
  await expect(boards.getByText('Your move')).toHaveCount(3);
  expect([fetched('weights'), page.workers().length]).toEqual([1, 1]);
  await boards.evaluateAll((all) => all.map((board) => board.remove()));
  await expect.poll(() => page.workers().length).toBe(0);
});

test('keys move only the board with the focus, and the wheel scrolls the page', async ({ embed, page }) => {
  const boards = await embed('<reversi-board moves="f5d6c3"></reversi-board>'.repeat(2));
  await expect(boards.getByRole('grid')).toHaveCount(2);
  await expect(page.locator('body')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await cell(boards.last(), 'd4').click();
  await page.keyboard.press('ArrowLeft');
  await shows(boards.last(), 'f5d6');
  await shows(boards.first(), 'f5d6c3');

  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 100);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });
  test('a swipe over the board scrolls the page and plays nothing', async ({ embed, page }) => {
    const board = await embed('<reversi-board mode="play"></reversi-board>');
    const { x, y } = await cell(board, 'e6').boundingBox();
    const finger = await page.context().newCDPSession(page);
    for (const step of [0, 1, 2, 3, 4, 5]) {
      const touchPoints = [{ x: x + 20, y: y + 20 - 40 * step }];
      await finger.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await shows(board, '');
  });
});

test('a viewer tries a move, returns, and opens the game in the app', async ({ embed, site }) => {
  const board = await embed('<reversi-board moves="f5d6c3d3" at="2" move-list></reversi-board>');
  await cell(board, 'c5').click();
  await shows(board, 'f5d6c5');
  await board.getByRole('button', { name: 'Back to the game' }).click();
  await board.getByRole('button', { name: 'Next move' }).click();
  await shows(board, 'f5d6c3');
  await expect(board.getByRole('link', { name: 'Open in Reversi' })).toHaveAttribute(
    'href',
    `${site.url}#moves=f5d6c3d3&at=3`,
  );
});

test('a puzzle answers a wrong move, replies to a right one, and is solved', async ({ embed, page }) => {
  const board = await embed('<reversi-board mode="puzzle" moves="f5d6" solution="c3 d3 c4"></reversi-board>');
  await cell(board, 'c7').click();
  await expect(board.getByRole('status')).toContainText('c7 is not the move');
  await cell(board, 'c3').click();
  await shows(board, 'f5d6c3d3');
  await cell(board, 'c4').click();
  await expect(board.getByRole('status')).toContainText('Solved!');
  expect((await heard(page)).map(({ name, by }) => by ?? name)).toEqual([
    'mistake',
    'user',
    'computer',
    'user',
    'solved',
  ]);
});

test('attributes update the board, and text stays text', async ({ embed, page }) => {
  const board = await embed('<reversi-board mode="play"></reversi-board>');
  await cell(board, 'f5').click();
  await set(board, { marks: 'd' });
  await expect(board.getByRole('alert')).toBeVisible();
  await set(board, { caption: '<b>Bold</b>', marks: 'd6:<i>', theme: 'blue' });
  await expect(board.getByText('<b>Bold</b>')).toBeVisible();
  await page.evaluate(() => document.body.setAttribute('lang', 'uk'));
  await expect(board.getByText('Хід білих')).toBeVisible();
  await board.evaluate((element) => document.body.prepend(element));
  await shows(board, 'f5');
  await board.evaluate((element) => element.style.setProperty('--reversi-felt', 'rgb(1, 2, 3)'));
  await expect(cell(board, 'a1')).toHaveCSS('background-color', 'rgb(1, 2, 3)');

  await set(board, { moves: 'e6', marks: 'd6:<i>' });
  await shows(board, 'e6');
  await expect(cell(board, 'd6')).toHaveText('<i>');
});

test('a board that takes the place of a removed one has nothing of it', async ({ embed, page }) => {
  const board = await embed('<reversi-board mode="play" hints="values"></reversi-board>');
  await cell(board, 'f5').click();
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => {
      document.body.innerHTML = '<reversi-board mode="play" hints="values"></reversi-board>';
    });
    await expect(cell(board, 'f5')).toHaveText(/\d/);
  }
  await cell(board, 'e6').click();
  await shows(board, 'e6');
});

test('methods act at once', async ({ embed, page }) => {
  const board = await embed('<reversi-board></reversi-board>');
  const seen = await board.evaluate(
    async (element, moves) => {
      await customElements.whenDefined('reversi-board');
      await element.ready;
      element.setAttribute('mode', 'play');
      element.setAttribute('moves', moves);
      const seen = [element.transcript];
      try {
        element.play('a1');
      } catch (error) {
        seen.push(error.message);
      }
      for (const step of [
        () => element.play('f5'),
        () => element.play('C5'),
        () => element.undo(),
        () => element.reset(),
      ]) {
        step();
        seen.push(element.transcript.slice(moves.length));
      }
      element.goTo(1);
      return [...seen, element.position];
    },
    SHORTEST.slice(0, -4),
  );
  expect(seen).toEqual([
    SHORTEST.slice(0, -4),
    expect.stringContaining('a1 flips nothing'),
    'f5',
    'f5c5',
    'f5',
    '',
    Game.parse('e6').position(),
  ]);
  expect((await heard(page)).map(({ name, by }) => by ?? name)).toEqual(['script', 'script', 'gameover']);
});

test('a bad attribute shows a message and fires an error that does not bubble, until it is mended', async ({
  embed,
  page,
}) => {
  const board = await embed('<reversi-board moves="f5z9"></reversi-board>');
  await expect(board.getByRole('alert')).toContainText('Attribute “moves”: move 2, "z9"');
  expect(await heard(page)).toEqual([
    {
      name: 'error',
      bubbles: false,
      code: 'bad-attribute',
      attribute: 'moves',
      message: expect.stringContaining('z9'),
    },
  ]);
  await set(board, { moves: 'f5' });
  await shows(board, 'f5');
});

test('text inside the tag shows until the board has loaded', async ({ embed, page, site }) => {
  site.refuse = (url) => url.includes('/element-');
  const board = await embed('<reversi-board><b>The Tiger</b></reversi-board>');
  await expect.poll(() => heard(page)).toMatchObject([{ name: 'error', attribute: null }]);
  await expect(page.getByText('The Tiger')).toBeVisible();
  site.refuse = () => false;
  await set(board, { moves: 'f5' });
  await shows(board, 'f5');
  await expect(page.getByText('The Tiger')).toBeHidden();
});

for (const [width, height] of [
  [320, 400],
  [480, 480],
  [800, 300],
]) {
  test(`board and controls are whole in a frame of ${width} x ${height}`, async ({ embed, page, site }) => {
    const source = `${site.url}embed.html#moves=f5d6c3&amp;mode=computer&amp;side=black&amp;move-list&amp;caption=A+game`;
    await embed(`<iframe src="${source}" width="${width}" height="${height}"></iframe>`);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByText('Your move')).toBeVisible();
    const boxes = await frame
      .locator('.board, .player, .controls > *')
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    for (const { left, top, right, bottom } of boxes)
      expect([left >= 0, top >= 0, right <= width + 0.5, bottom <= height + 0.5]).not.toContain(false);
    expect([Math.round(boxes[0].width - boxes[0].height), boxes[0].width >= 200]).toEqual([0, true]);
  });
}

test('the demo page shows every mode without a fault', async ({ page, site }) => {
  await page.goto(`${site.url}demo.html`);
  await expect(page.getByRole('grid')).toHaveCount(5);
  await page.evaluate(axe.source);
  expect(
    (await page.evaluate(() => window.axe.run())).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  ).toEqual([]);
});
