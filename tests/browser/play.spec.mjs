import { readFileSync } from 'node:fs';
import { corpus } from '../support/corpus.mjs';
import { BLACK_PASSES, expect, Game, playOut, SHORTEST, test } from './app.mjs';

test('a first visit plays a whole game against the computer, then a rematch', async ({ app, page }) => {
  test.slow();
  await app.open();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await expect(app.cell('d4')).toHaveAccessibleName('d4, white');
  await expect(app.cell('f5')).toHaveAccessibleName('f5, empty, legal move');
  await expect(app.dialog).toHaveCount(0);

  await playOut(page);
  const transcript = await app.transcript();
  const { winner, discs } = Game.parse(transcript).result();
  await app.shows(transcript);
  const verdict = { black: 'You win!', white: 'The computer wins.' }[winner] ?? 'A draw.';
  const [fewer, more] = Object.values(discs).sort((a, b) => a - b);
  await expect(app.status).toContainText(`${verdict} ${more} discs to ${fewer}.`);
  await expect(app.spoken).toContainText(verdict);

  await app.button('Rematch').click();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(app.moves).toHaveCount(1);
  await expect(app.status).toHaveText('Your move');
});

test('the shortest game ends 13 to 0, scored 64 to 0', async ({ app }) => {
  await app.openWithFriend();
  await app.play(SHORTEST);
  await expect(app.status).toHaveText('Black wins. 13 discs to 0. Tournament score 64 to 0.');
});

test('a pass is shown and announced, from a link and after a reload, and the computer moves again', async ({
  app,
  page,
}) => {
  await app.open(`#moves=${BLACK_PASSES}`);
  await expect(app.spoken).toHaveText('Black has no move and passes.');
  await app.holdReplies();
  await app.button('Play as Black').click();
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expect(app.spoken).toContainText('Black has no move, so you pass. The computer moves again.');
    await expect(app.status).toContainText('you pass');
    await expect(page.getByRole('group', { name: 'Black: 17 discs' })).toBeVisible();
    await expect(page.getByRole('group', { name: 'White: 3 discs' })).toBeVisible();
  }
  await page.clock.resume();
  await expect(app.moves).toHaveCount(17);
  await expect(page.getByRole('listitem').nth(16)).toHaveText('pass');
});

const manyPasses = corpus ? readFileSync(`${corpus}/samples/five-passes.txt`, 'utf8') : `${BLACK_PASSES}g3`;

for (const side of ['Black', 'White']) {
  test(`undo and redo through passes always land on the turn of ${side}`, async ({ app }) => {
    const moves = Game.parse(manyPasses).transcript().match(/../g);
    const turnAfter = (count) => Game.parse(moves.slice(0, count).join('')).turn();
    const turns = [...moves.keys()].filter((count) => turnAfter(count) === side.toLowerCase());
    await app.open(`#moves=${moves.join('')}`);
    await app.holdReplies();
    await app.button('Previous move').click();
    await app.button(`Play as ${side}`).click();
    await app.button('Redo').click();
    for (const [button, stops] of [
      ['Undo', turns.toReversed()],
      ['Redo', [...turns.slice(1), moves.length]],
    ]) {
      for (const count of stops) {
        await app.button(button).click();
        await expect(app.moves).toHaveCount(count);
      }
      await expect(app.button(button)).toBeDisabled();
    }
  });
}

test('undo in a finished game gives the turn back, and the result stays in the history', async ({ app, page }) => {
  await app.open(`#moves=${SHORTEST}&at=8`);
  await app.button('Play as Black').click();
  await app.play('c5');
  await expect(await app.savedGames()).toHaveText([/^Win 13–0/]);
  await page.goBack();
  await app.button('Undo').click();
  await expect(app.status).toHaveText('Your move');
  await app.hasGames([/Unfinished.*Copy/, /^Win 13–0/]);
});

test.describe('while the computer thinks', () => {
  const START = 'f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6';

  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      window.sent = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        // A packed job for a move ends in its level and a seed, all of whose bytes but the last are 128 or more.
        window.sent.push(message.job?.bytes?.slice(0, -1).findLast((byte) => byte < 128));
        post.call(this, message);
      };
    });
    await app.openWith({ game: { level: 10 } }, `#moves=${START}`);
    await app.holdReplies();
    await app.button('Play as Black').click();
    await app.play(Game.parse(START).legalMoves()[0]);
    await expect(page.getByRole('group', { name: /^White/ })).toContainText('thinking');
  });

  const release = (page) => page.clock.runFor(10_000).then(() => page.clock.resume());

  test('undo drops its answer', async ({ app, page }) => {
    await app.button('Undo').click();
    await release(page);
    await app.button('Hint').click();
    await expect(app.status).toContainText('The best move is');
    await app.shows(START);
  });

  test('a new game drops its answer', async ({ app, page }) => {
    await app.button('New game').click();
    await app.button('Start').click();
    await release(page);
    await app.button('Hint').click();
    await expect(app.status).toContainText('The best move is');
    await app.shows('');
  });

  test('a new level is asked instead, and one move lands', async ({ app, page }) => {
    await app.choose('Level', '1 – First steps');
    await release(page);
    await expect(app.status).toHaveText('Your move');
    await expect(app.moves).toHaveCount(22);
    expect((await page.evaluate(() => window.sent)).filter(Number.isInteger)).toEqual([10, 1]);
  });
});

test('a cancelled search stops, and the worker takes the next job that is not patient', async ({ app, page, site }) => {
  await app.open();
  await expect.poll(() => site.requests.find((url) => url.includes('/worker-'))).toBeDefined();
  const answers = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const worker = new Worker(url, { type: 'module' });
        const job = (depth) => ({
          kind: 'search',
          game: '1 moves= ',
          move: '',
          options: { depth, book: false },
        });
        worker.onmessage = ({ data }) => {
          if (data.result) resolve([data.id, data.result.depth]);
          if (data.id === 1 && data.progress) worker.postMessage({ id: 1, cancel: true });
        };
        worker.postMessage({ id: 1, job: job(59) });
        worker.postMessage({ id: 3, job: { ...job(1), patient: true } });
        worker.postMessage({ id: 2, job: job(3) });
      }),
    site.requests.find((url) => url.includes('/worker-')),
  );
  expect(answers).toEqual([2, 3]);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`both moves are seen against the weakest level, with motion ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.openWith({ game: { level: 1 } });
    await app.holdReplies();
    const shownFlips = () =>
      page.getByRole('gridcell').evaluateAll((cells) => {
        const shown = (disc) =>
          getComputedStyle(disc).animationName === 'turn' ||
          getComputedStyle(disc, '::after').borderTopStyle === 'solid';
        return cells
          .filter((cell) => cell.firstElementChild && shown(cell.firstElementChild))
          .map((cell) => cell.ariaLabel);
      });
    await app.play('f5');
    await page.waitForTimeout(1000);
    await page.clock.runFor(700);
    expect(await shownFlips()).toEqual(['e5, black']);
    await page.clock.resume();
    await expect.poll(shownFlips).toEqual([expect.stringMatching(/^[de][45], white$/)]);
    await expect(app.spoken).toHaveText(/^White played .. and flipped 1 disc\. Black 3, White 3\.$/);
  });
}

test('an illegal move says why', async ({ app }) => {
  await app.open();
  for (const [square, why] of [
    ['d4', 'd4 is taken'],
    ['a1', 'play next to'],
    ['c3', 'must lie between'],
  ]) {
    await app.play(square);
    await expect(app.status).toContainText(why);
    await expect(app.spoken).toContainText(why);
  }
  await app.shows('');
});

test('pressing a square and sliding off plays nothing', async ({ app, page }) => {
  await app.open();
  await app.cell('f5').hover();
  await page.mouse.down();
  await app.cell('e6').hover();
  await page.mouse.up();
  await app.shows('');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a press shows the flips, sliding off plays nothing, and a tap plays', async ({ app, page }) => {
    await app.openWithFriend();
    const { x, y } = await app.cell('f5').boundingBox();
    const finger = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 20, y: y + 20 });
    await expect(app.cell('e5').locator('.threatened')).toBeVisible();
    await touch('touchMove', { x: x - 80, y: y + 20 });
    await touch('touchEnd');
    await expect(page.locator('.threatened')).toHaveCount(0);
    await app.shows('');
    await app.cell('f5').tap();
    await app.shows('f5');
  });
});

test('the keyboard plays, and steps through the moves', async ({ app, page }) => {
  await app.openWithFriend();
  await app.button('Settings').focus();
  for (const key of ['Tab', 'f', '5', 'Enter', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', ' '])
    await page.keyboard.press(key);
  await app.shows('f5d6');
  await expect(app.cell('d6')).toBeFocused();
  await page.keyboard.press('Tab');
  for (const [key, shown] of [
    ['ArrowLeft', 'f5'],
    ['Home', ''],
    ['End', 'f5d6'],
  ]) {
    await page.keyboard.press(key);
    await app.shows(shown);
  }
  await app.moves.first().click();
  await app.shows('f5');
});

test('keys that come faster than redraws are not lost', async ({ app, page }) => {
  await app.open('#moves=f5d6c3d3');
  const burst = (keys) =>
    page.evaluate((keys) => {
      for (const key of keys)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    }, keys);
  await burst(['ArrowLeft', 'ArrowLeft', 'ArrowLeft']);
  await app.shows('f5');
  await app.cell('a1').focus();
  await burst(['f', '6', 'Enter']);
  await app.shows('f5f6');
});

test('a draw is offered, declined and accepted, and a game is resigned', async ({ app }) => {
  await app.openWithFriend();
  await app.play('f5');
  for (const [answer, status] of [
    ['Decline', 'White to move'],
    ['Accept', 'A draw. Both players agreed.'],
  ]) {
    await app.button('Offer a draw').click();
    await expect(app.dialog).toHaveAccessibleName('White offers a draw');
    await app.button(answer).click();
    await expect(app.status).toHaveText(status);
  }
  await app.button('Rematch').click();
  await app.play('f5');
  await app.button('Resign').click();
  await app.button('White resigns').click();
  await expect(app.status).toHaveText('Black wins. White resigned.');
});

test('a new game as White from a balanced start deals eight moves that cannot be undone', async ({ app }) => {
  await app.open();
  await app.button('New game').click();
  await app.dialog.getByRole('radio', { name: 'White' }).check();
  await app.dialog.getByRole('radio', { name: 'Random, balanced' }).check();
  await app.button('Start').click();
  await expect(app.moves).toHaveCount(9);
  await expect(app.button('Undo')).toBeDisabled();
  await expect(app.button('New game')).toBeFocused();
});

test('an engine that cannot load says so, and can be tried again', async ({ app, site }) => {
  site.refuse = (url) => url.includes('/weights-');
  await app.open();
  await app.play('f5');
  await expect(app.status).toContainText('could not start');
  site.refuse = () => false;
  await app.button('Try again').click();
  await expect(app.moves).toHaveCount(2);
});

test('an address that changes while the first screen is still opening is followed', async ({ app, page }) => {
  // A slow page is drawn in several tasks, and the address changes between them.
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('main.play')) return;
      observer.disconnect();
      location.hash = '#/ringo';
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await expect(page.getByRole('link', { name: 'Play now' })).toBeVisible();
  await expect(page).toHaveURL(/#\/ringo$/);
});
