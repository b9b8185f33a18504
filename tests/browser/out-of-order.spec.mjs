// Every screen and dialog on a phone: a double tap on each main button, then a reload, Back and Forward.

import { doubleTap, PHONE } from './app.mjs';
import { expect, test } from './friends.mjs';
import { furnish, SCREENS, show } from './screens.mjs';

const MAIN = ':is(.primary, .toolbar > *, .buttons > :is(button, a)):not([aria-disabled], :disabled, [data-repeats])';

/** Runs in each page: notes the controls that taps have pressed. */
function countPresses() {
  window.pressed = [];
  addEventListener('click', ({ target, isTrusted }) => {
    const control =
      isTrusted && target.type !== 'file' && target.closest('button, a, .button, summary, [role=gridcell]');
    if (control) window.pressed.push(control.localName);
  });
}

/** Runs in the page: where the player is, and what there is of theirs. The computer may move meanwhile. */
function place() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const hasOwnLife = /Computer|to play and win|Right so far|Drill/.test(
    all('.players, .coach', (part) => part.textContent),
  );
  const { tries, lessons } = JSON.parse(localStorage['reversi:progress'] ?? '{}').progress ?? {};
  return {
    address: location.hash,
    heading: all('main h1', (heading) => heading.textContent),
    players: all('main .player .name', (name) => name.textContent),
    tab: all('main .record :checked', (radio) => radio.value),
    discs: hasOwnLife ? '' : all('.play [role=gridcell]', (cell) => cell.ariaLabel.match(/black|white|er$/)).join(),
    own: [localStorage['reversi:current'], tries, lessons],
  };
}

/** The place, once it has stopped changing. */
async function settled(page) {
  let last;
  await expect(async () => {
    const before = last;
    last = await page.evaluate(place);
    expect([last.heading.length, last]).toEqual([1, before]);
  }).toPass({ intervals: [300] });
  return last;
}

for (const name of Object.keys(SCREENS)) {
  test(`${name}: nothing is pressed twice, and the place is kept`, async ({ person }) => {
    test.setTimeout(180_000);
    const player = await person('Ганна', PHONE);
    const { page } = player;
    const scope = async () => ((await player.dialog.count()) ? player.dialog : player.main);
    await page.addInitScript(countPresses);
    await furnish(player, name);

    const keepsPlace = async (message) => {
      const here = await settled(page);
      await page.reload();
      await expect.poll(() => page.evaluate(place), message).toEqual(here);
      await page.goBack();
      await page.goForward();
      await expect.poll(() => page.evaluate(place), message).toEqual(here);
    };
    await show(player, name);
    const labels = await (await scope()).locator(MAIN).filter({ visible: true }).allTextContents();
    await keepsPlace();
    // Signing out would leave the later buttons nothing to do.
    for (const label of [...new Set(labels)].sort((a, b) => (a === 'Sign out') - (b === 'Sign out'))) {
      await player.open('#/how-to-play');
      await show(player, name);
      const button = (await scope()).locator(MAIN).filter({ visible: true, hasText: label }).first();
      // An earlier button may have ended the game that this one was for.
      if (!(await button.count())) continue;
      await page.evaluate(() => window.pressed.splice(0));
      await doubleTap(button);
      expect(await page.evaluate(() => window.pressed), label).toHaveLength(1);
      await keepsPlace(label);
    }
  });
}
