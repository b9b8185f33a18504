// Every screen in every size, look and language: any two of these four meet in some check. With EVERY_SCREEN=1, all do.

import axe from 'axe-core';
import { LANGUAGES } from '../../scripts/locales.mjs';
import { expect, test } from './friends.mjs';
import { furnish, SCREENS, show } from './screens.mjs';

const SIZES = [
  [320, 568],
  [360, 640],
  [740, 360],
  [768, 1024],
  [1440, 900],
];
const LOOKS = [
  { colorScheme: 'light', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'active' },
];

/** Runs in the page: what sticks out of the window, or is cut off by its own box. */
function clipped() {
  const [width, faults] = [document.documentElement.clientWidth, []];
  if (document.documentElement.scrollWidth > width) faults.push('the page scrolls sideways');
  for (const part of document.querySelectorAll('body *:not(svg *, option, textarea, input)')) {
    const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    if (box.width <= 1 || !part.checkVisibility({ opacityProperty: true }) || part.closest('.unseen, [role=grid]'))
      continue;
    // A best line or a very long name may end in dots. Our own words in a player's bar may not.
    const mayEndInDots =
      style.textOverflow === 'ellipsis' && (!part.closest('.player') || part.textContent.length > 20);
    const isCut = !mayEndInDots && style.display !== 'inline' && part.scrollWidth > part.clientWidth + 1;
    const isTooTall =
      (style.overflowY === 'hidden' || part.matches('button, .button, .status')) &&
      part.scrollHeight > part.clientHeight + 2;
    if (box.left < 0 || box.right > width + 0.5 || isCut || isTooTall)
      faults.push(`${part.tagName}.${part.className}: ${part.textContent.slice(0, 40)}`);
  }
  return faults;
}

/** Runs in the page: buttons and links that are too small to tap, or to read. A link in a sentence may be low. */
function tooSmall() {
  const controls = document.querySelectorAll('button:not(.inline), .button, nav a, select, summary, .segments label');
  return [...controls].flatMap((control) => {
    const [{ width, height }, size] = [control.getBoundingClientRect(), getComputedStyle(control).fontSize];
    const isSmall = Math.min(width, height) < 36 || Number.parseFloat(size) < 12;
    return control.checkVisibility() && isSmall ? `${control.textContent}: ${width} x ${height}, ${size}` : [];
  });
}

/** Runs in the page: words of three or more Latin letters, wherever they are shown or spoken. */
function latinWords() {
  const page = document.body.cloneNode(true);
  for (const part of page.querySelectorAll('textarea, svg, [value=en]')) part.remove();
  const texts = [...page.querySelectorAll('*')].flatMap((part) => [
    part.ariaLabel,
    part.getAttribute('aria-description'),
    part.placeholder,
    ...[...part.childNodes].map((node) => node.nodeValue),
  ]);
  return (
    [document.title, ...texts]
      .join(' ')
      .replace(/[!-~]*(:\/\/|\d|\.json)[!-~]*/g, '')
      .match(/[A-Za-z][A-Za-z-]{2,}/g) ?? []
  );
}

/** Names of formats, sites, keys and a language. */
const PROPER =
  /^(SVG|PNG|wtb|JOU|TRN|PGN|SGF|GGF|JSON|WTHOR|OBF|Nostr|Othello|Quest|PlayOK|Egaroucid|localhost|English|Tab|Enter|Escape)$/;

function combinations(screen) {
  const all = SIZES.flatMap((size, s) =>
    LOOKS.flatMap((look, l) =>
      LANGUAGES.map((language, n) => ({
        size,
        look,
        language,
        isChosen: l === (s + screen) % 3 && n === (s + Math.floor(screen / 3)) % LANGUAGES.length,
      })),
    ),
  );
  // Japanese has the widest letters, so each screen meets it on a phone.
  const isWidest = ({ size, look, language }) => size[0] === 360 && look === LOOKS[0] && language === 'ja';
  return all.filter((one) => one.isChosen || isWidest(one) || process.env.EVERY_SCREEN);
}

for (const [index, name] of Object.keys(SCREENS).entries()) {
  test(`${name}: nothing is clipped, untranslated or inaccessible`, async ({ person }, info) => {
    test.setTimeout(process.env.EVERY_SCREEN ? 600_000 : 90_000);
    const player = await person('Ганна');
    const [{ page }, faults] = [player, []];
    await furnish(player, name);
    await show(player, name);
    await page.evaluate(axe.source);

    for (const {
      size: [width, height],
      look,
      language,
      isChosen,
    } of combinations(index)) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia(look);
      // As another tab would change it.
      await page.evaluate((language) => {
        localStorage['reversi:settings'] = JSON.stringify({ v: 1, settings: { language, sound: false } });
        dispatchEvent(new StorageEvent('storage', { key: 'reversi:settings' }));
      }, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const untranslated = async () =>
        language === 'en' ? [] : (await page.evaluate(latinWords)).filter((word) => !PROPER.test(word));
      await expect.configure({ soft: true }).poll(untranslated, { timeout: 5000 }).toEqual([]);
      // In forced colours the browser chooses them, which axe does not see.
      const rules = { 'color-contrast': { enabled: look.forcedColors === 'none' } };
      const { violations } = await page.evaluate(
        (rules) => window.axe.run({ rules, resultTypes: ['violations'] }),
        rules,
      );
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      const small = width < 900 ? await page.evaluate(tooSmall) : [];
      const found = [
        ...(await page.evaluate(clipped)),
        ...small,
        ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ];
      faults.push(...found.map((fault) => `${width} x ${height}, ${Object.values(look)}, ${language}: ${fault}`));
      if (process.env.EVERY_SCREEN && (isChosen || width === 320))
        await page.screenshot({ path: info.outputPath(`${width}-${Object.values(look).join('-')}-${language}.png`) });
    }
    expect(faults).toEqual([]);
  });
}
