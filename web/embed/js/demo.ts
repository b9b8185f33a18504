// demo.html: shows the tag of each board above it, so that the two cannot disagree.

function showCode(before: Element, code: string): void {
  before.before(Object.assign(document.createElement('pre'), { textContent: code }));
}

showCode(
  document.querySelector('h2') as Element,
  `<script type="module" src="${new URL('embed.js', location.href)}"></script>`,
);
for (const board of document.querySelectorAll('reversi-board')) showCode(board, board.outerHTML.replaceAll('=""', ''));

export {};
