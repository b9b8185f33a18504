// A game that is written inside the tag.

/** How PGN and SGF begin. */
const GAME = /^\s*(\(\s*;|\[\s*\w+\s+"|\{|1\s*\.)/;

/** That of a script, or else the tag's own text if it looks like a game. Any other shows until the board has loaded. */
export function contentOf(element: Element): string | null {
  const script = element.querySelector(':scope > script[type]');
  if (script) return script.textContent;
  const hasGame = ['moves', 'from', 'study'].some((name) => element.hasAttribute(name));
  return !hasGame && GAME.test(element.textContent) ? element.textContent : null;
}
