import { Engine } from 'reversi-board/engine';
import { expect, Game, test } from './app.mjs';

const GAMES = { classic: 'Classic Reversi', boxed: 'Reversi', ringo: 'Ringo' };

async function begin(app, rules) {
  await app.button('New game').click();
  await app.dialog.getByLabel('Game', { exact: true }).selectOption(GAMES[rules]);
  if (rules === 'boxed') await app.dialog.getByRole('switch', { name: /Boxed rules/ }).check();
  await app.button('Start').click();
}

/** The game in the move list. */
async function shown(app, rules) {
  const moves = (await app.moves.allTextContents()).map((text) => text.split(' ').at(-1));
  return Game.parse(`#rules=${rules}&moves=${moves.join('')}`);
}

for (const rules of Object.keys(GAMES)) {
  test(`${rules}: a whole game against the computer, reloaded in the middle and opened from its link`, async ({
    app,
    page,
    browser,
  }) => {
    test.slow();
    const engine = await Engine.load();
    await page.clock.install();
    await app.open();
    await begin(app, rules);
    for (let turn = 0; ; turn++) {
      await expect(async () => {
        await page.clock.fastForward(2000);
        const game = await shown(app, rules);
        expect([game.sides[0], null]).toContain(game.turn());
      }).toPass({ intervals: [30] });
      const [game, count] = [await shown(app, rules), await app.moves.count()];
      if (!game.turn()) break;
      if (turn === 4) {
        await page.reload();
        await expect(app.moves).toHaveCount(count);
      }
      await app.play(engine.search(game, { level: 7 }).move.replace(/[-x]/, ''));
      await expect(app.moves).not.toHaveCount(count);
    }
    await expect(app.status).toContainText('You win!');
    await expect(app.status).not.toContainText('Tournament');
    const [ending, count] = [(await app.status.textContent()).replace('You win! ', ''), await app.moves.count()];
    await app.button('Share').click();
    const link = await page.getByLabel('Link to this game').inputValue();
    expect(link).toMatch(new RegExp(`#moves=\\w+&rules=${rules}$`));

    const other = await (await browser.newContext()).newPage();
    for (const url of [link, `${link.replace('#', 'embed.html#')}&move-list`]) {
      await other.goto(url);
      await expect(other.locator('.status > p')).toContainText(ending);
      await expect(other.getByRole('list', { name: 'Moves' }).getByRole('button')).toHaveCount(count);
    }
  });
}

test('games on both boards are kept side by side, and undo and hints work in Ringo', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await begin(app, 'ringo');
  await app.play('b6b5b1b2');
  await app.button('Undo').click();
  await expect(app.status).toHaveText('Defender to move');
  await app.button('Redo').click();
  await app.button('Hint').click();
  await expect(app.status).toContainText(/The best move is \w\d-\w\d/);
  const games = await app.savedGames();
  await games.filter({ hasNotText: 'Ringo' }).getByRole('link').click();
  await app.shows('f5d6');
  await page.getByRole('link', { name: 'Back to my game' }).click();
  await expect(app.cell('b2')).toHaveAccessibleName('b2, defender');
});

test('a Ringo move is made by drag, by touch or by keyboard, and a refusal names its rule', async ({ app, page }) => {
  const middle = async (name) => {
    const { x, y, width, height } = await app.cell(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('#rules=ringo&from=a3,a5,b4,c4,g6/c3,e1A');
  await app.button('Play both sides').click();
  await app.play('b4a4');
  await expect(app.status).toContainText('may not outnumber all the defenders');
  await app.cell('c4').dragTo(app.cell('c2'));
  await expect(app.spoken).toContainText('Attacker jumped from c4 to c2 and captured the piece on c3.');
  await expect(page.getByText(/Neutral zone\s+2 of 1/)).toBeVisible();

  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await middle('e1'), await middle('e3')];
  for (const [type, share] of [['touchStart', 0], ['touchMove', 0.3], ['touchMove', 0.5], ['touchEnd']]) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: from.x, y: from.y + share * (to.y - from.y) }];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect(app.cell('e2')).toHaveAccessibleName('e2, defender');

  await page.locator('[role=gridcell][tabindex="0"]').focus();
  await page.keyboard.type('g6\n');
  await expect(app.cell('g5')).toHaveAccessibleName('g5, legal move');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(app.moves).toHaveText([/c4xc2/, /e1-e2/, /g6-g5/]);
});

test('the older rules say what is different, and an export says what it cannot carry', async ({ app, page }) => {
  await app.open('#/older-rules');
  const [centre, discs, tie] = [0, 1, 2].map((index) => page.getByRole('figure').nth(index));
  for (const [figure, square, said] of [
    [centre, 'c4', 'The first four discs go on the centre squares.'],
    [discs, 'f1', 'Black played f1'],
    [tie, 'a8', 'White wins. 32 discs to 32. The boxed rules give a tie to White.'],
  ]) {
    await figure.getByRole('gridcell', { name: new RegExp(`^${square}`) }).click();
    await expect(figure).toContainText(said);
  }
  await discs
    .getByRole('gridcell', { name: /legal move/ })
    .first()
    .click();
  await expect(discs).toContainText('Black has no discs left and passes.');

  await app.open('#moves=f5&rules=boxed');
  await app.button('Share').click();
  await page.getByRole('radio', { name: 'Export' }).check();
  await app.dialog.getByRole('radio', { name: 'Moves' }).check();
  await expect(app.dialog).toContainText('cannot say which rules');
  await page.getByRole('radio', { name: 'PGN' }).check();
  await expect(page.getByLabel('The game as text')).toHaveValue(/\[Variant "boxed"\]/);
});

test('the element changes boards with its rules, and tells the page of Ringo’s moves', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#moves=f5`);
  const board = page.locator('reversi-board');
  await expect(board).toHaveJSProperty('transcript', 'f5');
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['move', 'gameover']) addEventListener(name, ({ detail }) => window.heard.push(detail));
    location.hash = 'rules=ringo&from=b1,f5/e3A&mode=computer&level=1';
  });
  await expect(board).toHaveJSProperty('position', 'b1,f5/e3 A');
  await board.evaluate((element) => element.play('b1-k0'));
  await expect
    .poll(() => page.evaluate(() => window.heard.map(({ side, by }) => `${side} ${by}`)))
    .toEqual(['attacker script', 'defender computer']);
  await page.goto(`${site.url}embed.html#rules=classic&moves=d4`);
  await expect(board.getByRole('gridcell', { name: 'd4, black' })).toBeVisible();
});

test('“Play now” on Ringo’s page starts a game against the computer', async ({ app, page }) => {
  await app.openWithFriend();
  await app.open('#/ringo');
  await page.getByRole('link', { name: 'Play now' }).click();
  for (const cell of ['b6', 'b5']) await page.getByRole('gridcell', { name: new RegExp(`^${cell}`) }).click();
  await expect(app.moves).toHaveCount(2);
  await page.reload();
  await expect(app.moves).toHaveCount(2);
});
