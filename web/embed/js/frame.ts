// embed.html: one board, with its attributes taken from the fragment.

import { ATTRIBUTES } from './attributes.ts';

const board = document.querySelector('reversi-board') as HTMLElement;

function readFragment(): void {
  const given = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
  for (const name of ATTRIBUTES) {
    const value = given.get(name);
    if (value === null) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  document.documentElement.lang = given.get('lang') ?? navigator.language;
}

readFragment();
addEventListener('hashchange', readFragment);
