// What the engine and the coach say on screen is true.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.mjs';

test.use({ serviceWorkers: 'block' });

const START = '---------------------------OX------XO---------------------------X';
const ONE_DISC = '-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX-O';
const verdict = (page) => page.getByRole('group', { name: 'About this move' });

async function review(app, parameters) {
  await app.open(`#/analysis?${parameters}`);
  await app.button('Review').click();
  await app.fullReview();
}

test('the engine’s line names its sides and its passes, in each language', async ({ app }) => {
  await app.open(`#/analysis?from=${ONE_DISC}`);
  await expect(app.status).toContainText(/exact.*\sWhite [a-h]\d, Black passes, White [a-h]\d, Black passes/);
  await app.choose('Language', 'Українська');
  await expect(app.status).toContainText(/білі [a-h]\d, чорні пасують, білі/);
});

test('a classic line stops giving moves to a side that is out of discs', async ({ app }) => {
  await app.open(`#/analysis?rules=classic&from=${START}0103`);
  await expect(app.status).toContainText(
    /exact.*\sBlack [a-h]\d, White [a-h]\d, Black is out of discs, White [a-h]\d, White [a-h]\d$/,
  );
});

// The worker's clock moves only when it is read, so its time runs out at the same point of a pass in every run.
for (const step of [20, 30]) {
  test(`the first four moves show one value and the hint has it, at ${step} ms a look`, async ({ app, page, site }) => {
    site.meddle = (request, response) => {
      const name = request.url.match(/assets\/worker-\w+\.js$/)?.[0];
      if (!name) return false;
      const clock = `{ let now = 0; performance.now = () => (now += ${step}); }`;
      return response.setHeader('Content-Type', 'text/javascript').end(clock + readFileSync(join(site.folder, name)));
    };
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        this.addEventListener('message', ({ data }) => {
          window.isSettled ||= request.job?.patient && data.id === request.id && 'result' in data;
        });
        post.call(this, request);
      };
    });
    await app.openWithFriend({ hints: { values: 'both', best: 'both' } });
    await page.waitForFunction(() => window.isSettled);
    await app.button('Hint').click();
    await expect(app.status).toContainText('The best move is');
    const values = await page.locator('.choice.value').allTextContents();
    expect(values).toEqual(Array(4).fill(values[0]));
    await expect(page.locator('.choice.best')).toHaveClass(/leading/);
  });
}

test('a review of a game lost on time says who was ahead, and names no turning point', async ({ app, page }) => {
  test.slow();
  await review(app, 'moves=e6f4e3f6g5d6e7f5&end=black-out-of-time');
  await expect(verdict(page)).toContainText('White wins. Black ran out of time. On the board, Black was ahead by');
  await expect(page.getByText('changed')).toHaveCount(0);
  await expect(verdict(page)).toContainText('White loses every disc: White f5, Black c5.');
  await expect(app.cell('c5')).toHaveAttribute('data-step', '2');
  await expect(app.cell('c5')).toHaveAttribute('data-side', 'black');
});

test('a dealt move is not graded', async ({ app, page }) => {
  test.slow();
  await review(app, 'moves=f5d6c3f3c5e6d3g5d7c7&dealt=8');
  await app.button('Back').click();
  await expect(verdict(page)).toContainText('9 d7');
  await app.button('Back').click();
  await expect(verdict(page)).toHaveText('This move was dealt as part of the start, so it is not graded.');
});

test('a puzzle from a link says how many moves win', async ({ app, page }) => {
  await app.open(`#puzzle=1&from=${ONE_DISC}`);
  await expect(page.locator('.coach')).toContainText('White to play and win. There are 3 moves that do it.');
});
