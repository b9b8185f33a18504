// A seeded random walk through the whole app.

import { expect, Game, test } from './app.mjs';

function* numbers(seed) {
  for (;;) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    yield seed / 2 ** 32;
  }
}

/** Runs in the page: uses one of the controls that can be used now. */
function act([kind, choice, option]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const usable = (selector) => [...scope.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const [cells, moves] = [usable('[role=gridcell]'), usable('[aria-label$="legal move"]')];
  const others = usable('button:enabled, a[href^="#"], select, summary, [type=radio], [type=checkbox]');
  const main = others.filter((part) => part.matches('main *'));
  const pool = [kind < 0.45 && moves, kind < 0.55 && cells, kind < 0.9 && main, others].find((parts) => parts.length);
  const control = pool[Math.floor(choice * pool.length)];
  // The checks read English.
  if (control.id === 'language') return;
  if (control.matches('select')) control.selectedIndex = Math.floor(option * control.length);
  control.dispatchEvent(
    control.matches('select')
      ? new Event('change', { bubbles: true })
      : new MouseEvent('click', { bubbles: true, cancelable: true }),
  );
}

/** Runs in the page: what a board of play shows, and the record that it is to show. */
function observe() {
  const cells = [...document.querySelectorAll('.play:not(.analysis, .editor, .lesson) [role=gridcell]')];
  if (cells.length !== 64) return null;
  const id = location.hash.match(/^#\/(?:game|match)\/(\w+)/)?.[1] ?? sessionStorage['reversi:current'];
  return {
    board: cells.map((cell) => ({ black: 'X', white: 'O' })[cell.ariaLabel.split(', ')[1]] ?? '-').join(''),
    at: Number.parseInt(document.querySelector('.moves [aria-current]')?.ariaLabel ?? 0, 10),
    stored: JSON.parse(localStorage[`reversi:game:${id}`] ?? 'null'),
  };
}

test('500 random actions with reloads: no panic, and the board is always that of the saved game', async ({
  app,
  page,
}) => {
  test.setTimeout(400_000);
  const [random, screens] = [numbers(7), new Set()];
  let compared = 0;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.openWithFriend({ sound: false });
  for (let step = 1; step <= 500; step++) {
    if (step % 40 === 0) await page.reload();
    else if (step % 25 === 0) await app.open('#/');
    else
      await page.evaluate(
        act,
        [0, 1, 2].map(() => random.next().value),
      );
    await expect(page.locator('main h1')).toHaveCount(1);
    screens.add(new URL(page.url()).hash.split(/[/?]/)[1]);
    await expect(async () => {
      const { board, at, stored } = (await page.evaluate(observe)) ?? {};
      if (!stored) return;
      const from = stored.from ? `&from=${stored.from.replaceAll(' ', '')}` : '';
      expect(board).toBe(Game.parse(`#moves=${stored.moves.slice(0, 2 * at)}&rules=${stored.rules}${from}`).board());
      compared++;
    }).toPass({ timeout: 5000 });
  }
  expect([compared > 100, screens.size > 4]).toEqual([true, true]);
});
