// Everything that is drawn on a board stands out from what lies under it, in every theme, board and disc.

import { expect, test } from './app.mjs';

test.use({ serviceWorkers: 'block', viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

const LOOKS = ['green', 'blue', 'wood', 'slate'].flatMap((board) =>
  ['classic', 'gold', 'flat'].flatMap((discs) => ['light', 'dark'].map((theme) => ({ board, discs, theme }))),
);
const ENDING = 'from=OOO-XXX-OOXXOX--XOOOXXO---OOXXO--OXXOOO--OXXOO----XXXX--XX-OO---';
const [SHAPE, TEXT] = [3, 4.5];

/**
 * Each scene's hints, its address, and what to do there. Then in layers from the top: what is drawn, and its least
 * contrast. The things of one layer do not overlap.
 */
const SCENES = {
  'Black’s dots': [{}, '#moves=f5d6', [{ '.dot': SHAPE, '.placed::after': SHAPE, '.coordinates span': TEXT }]],
  'White’s dots, and discs': [{}, '#moves=f5', [{ '.dot': SHAPE, '.placed::after': SHAPE }, { '.cell .disc': SHAPE }]],
  overlays: [
    { stable: 'both', danger: 'both', reserve: 'both', legal: 'off' },
    `#${ENDING}X`,
    [{ '[data-tint=stable]': SHAPE, '[data-tint=danger]': SHAPE }, { '[data-tint=reserve]': SHAPE }],
  ],
  'values and counts': [
    { values: 'both', replies: 'both' },
    '#moves=f5d6',
    [{ '[data-count]::after': TEXT }, { '.value': TEXT }],
  ],
  'the coach': [
    { replies: 'both' },
    '#moves=f5d6',
    [{ '.count': TEXT, '[data-tint=reply]': SHAPE }, { '[data-tint=area]': SHAPE }],
    async (app) => {
      await app.button('Hint').click();
      await app.button('Show me where').click();
      await app.cell('c3').hover();
    },
  ],
  'the best move': [{ legal: 'off' }, '#moves=f5d6', [{ '.best': SHAPE }], (app) => app.button('Hint').click(), false],
  marks: [
    {},
    '#/analysis',
    [{ '.circle': SHAPE, '.cross': SHAPE, '.label': TEXT }],
    async (app) => {
      await app.page.getByRole('radio', { name: 'Notes' }).check();
      for (const [name, squares] of Object.entries({ Circles: 'a1d4', Crosses: 'b1d5', Letters: 'c1e4e5' })) {
        await app.page.getByRole('radio', { name }).check();
        await app.play(squares);
      }
    },
  ],
  Ringo: [
    {},
    '#rules=ringo&from=b4,a5,g6/b2,a2,g1A',
    [{ '.target': SHAPE, '.zone': TEXT, '.overlay text': TEXT }, { '.pieces .disc': SHAPE }, { '.border': SHAPE }],
    (app) => app.play('b4'),
  ],
};

/** Runs in the page: for each thing, the contrast within its box between the pixels that it has changed and any others. */
async function measure([drawn, bare, selectors]) {
  const read = async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d', { willReadFrequently: true });
    canvas.drawImage(picture, 0, 0);
    return canvas;
  };
  const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const lights = (canvas, box) => {
    const { data } = canvas.getImageData(box.x - 3, box.y - 3, box.width + 6, box.height + 20);
    const light = (at) =>
      0.05 + 0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
    return Array.from({ length: data.length / 4 }, (_, pixel) => light(4 * pixel));
  };
  const pictures = await Promise.all([drawn, bare].map(read));
  const contrast = (part, isText) => {
    const [over, under] = pictures.map((picture) => lights(picture, part.getBoundingClientRect()));
    const changed = over.flatMap((light, pixel) => (light === under[pixel] ? [] : [[light, under[pixel]]]));
    const share = (values, part) => values.sort((a, b) => a - b)[Math.floor(part * (values.length - 1))] ?? 1;
    const own = changed.map(([light]) => light);
    const ratios = changed.map((pair) => Math.max(...pair) / Math.min(...pair));
    // Letters have soft edges, and may bring their own ground.
    return isText ? Math.max(share(ratios, 1), share(own, 1) / share(own, 0)) : share(ratios, 0.85);
  };
  return selectors.map(([selector, isText]) => {
    const parts = [...document.querySelectorAll(`.board ${selector.replace('::after', '')}`)];
    return parts.length ? Math.min(...parts.map((part) => contrast(part, isText))) : 0;
  });
}

for (const [name, [hints, fragment, layers, prepare, coach = true]] of Object.entries(SCENES)) {
  test(`${name}: all stands out`, async ({ app, page }) => {
    await app.openWith({ hints, coach, tip: false }, fragment);
    await prepare?.(app);
    for (const selector of layers.flatMap(Object.keys))
      await page
        .locator(`.board ${selector.replace('::after', '')}`)
        .first()
        .waitFor({ state: 'attached' });
    if (hints.values) await page.waitForTimeout(2000);
    await page.evaluate(() => scrollTo(0, 0));
    const picture = async (hidden) => {
      const style = hidden.map((selector) => `.board ${selector} { opacity: 0 !important; }`).join('');
      return (await page.screenshot({ style, clip: { x: 0, y: 0, width: 360, height: 480 } })).toString('base64');
    };
    const faults = [];
    // Only Ringo's board has the page in its corners.
    for (const look of LOOKS.filter(({ theme }, index) => name === 'Ringo' || (theme === 'dark') === index % 4 > 1)) {
      await page.evaluate((look) => Object.assign(document.documentElement.dataset, look), look);
      let [drawn, hidden] = [await picture([]), []];
      for (const layer of layers) {
        hidden = [...hidden, ...Object.keys(layer)];
        const [bare, things] = [await picture(hidden), Object.entries(layer)];
        const found = await page.evaluate(measure, [
          drawn,
          bare,
          things.map(([thing, least]) => [thing, least === TEXT]),
        ]);
        for (const [index, [thing, least]] of things.entries())
          if (found[index] < least) faults.push(`${Object.values(look)}: ${thing} ${found[index].toFixed(1)}`);
        drawn = bare;
      }
    }
    expect(faults).toEqual([]);
  });
}
