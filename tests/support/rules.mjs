// Reversi by walking rays over a string of 64 cells: slow, and easy to check by eye.

export const nameOf = (index) => 'abcdefgh'[index % 8] + (Math.floor(index / 8) + 1);

export function flips(board, side, index) {
  if (board[index] !== '-') return [];
  const line = (across, down) => {
    const run = [];
    let [x, y] = [(index % 8) + across, Math.floor(index / 8) + down];
    for (; x >= 0 && x < 8 && y >= 0 && y < 8 && board[8 * y + x] !== '-'; x += across, y += down) {
      if (board[8 * y + x] === side) return run;
      run.push(8 * y + x);
    }
    return [];
  };
  return [-1, 0, 1].flatMap((across) => [-1, 0, 1].flatMap((down) => line(across, down)));
}

export const legal = (board, side) => [...board].flatMap((_, i) => (flips(board, side, i).length ? [i] : []));

export function after(board, side, index) {
  const changed = [index, ...flips(board, side, index)];
  return [...board].map((cell, i) => (changed.includes(i) ? side : cell)).join('');
}

/** A seeded source of numbers from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
