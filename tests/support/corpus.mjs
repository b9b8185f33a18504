import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const corpus = process.env.REVERSI_CORPUS;

/** The positions of an OBF file of the public data, each with the exact score of its moves. */
export function endgames(name) {
  const lines = readFileSync(join(corpus, name), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const scores = new Map(
      [...line.matchAll(/([A-H][1-8]):([+-]?\d+)/g)].map(([, move, score]) => [move.toLowerCase(), Number(score)]),
    );
    return { text: line, scores, best: Math.max(...scores.values()) };
  });
}
