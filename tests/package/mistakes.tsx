// What must not compile, beside what must.

import { createRef } from 'react';
import type { ReversiBoardElement } from 'reversi-board/react';
import { Game } from 'reversi-board/worker';

const board = createRef<ReversiBoardElement>();

export const tags = [
  <reversi-board
    key="all"
    ref={board}
    className="mine"
    rules="classic"
    level={3}
    hints="legal flips"
    theme={['dark', 'wood']}
    move-list
    controls={false}
  />,
  // @ts-expect-error
  <reversi-board key="rules" rules="clasic" />,
  // @ts-expect-error
  <reversi-board key="hints" hints="legal flip" />,
  // @ts-expect-error
  <reversi-board key="level" level={11} />,
  // @ts-expect-error
  <reversi-board key="name" onmoved={() => {}} />,
  // @ts-expect-error
  <reversi-board key="detail" onpositionchange={({ detail }) => detail.move} />,
];

// @ts-expect-error
new Game({ rules: 'clasic' });
// @ts-expect-error
new Game().export('pdf');
board.current?.addEventListener('beforemove', ({ detail }) => detail.move);
