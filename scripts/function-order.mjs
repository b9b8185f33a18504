// Gzip looks back only 32 kB, so a module is smaller if functions that are alike stand together.

/** Functions are alike if they share runs of so many bytes. */
const RUN = 6;
/** A run counts for less the further back it was last seen, and from so many bytes for nothing. */
const REACH = 24_000;
/** In a module of over a megabyte, the next function is sought only among so many, to keep the build quick. */
const CANDIDATES = 500;
const CODE_SECTION = 10;

/**
 * @param {Uint8Array} wasm
 * @returns {Buffer[]} The body of each function that the module defines.
 */
function bodiesOf(wasm) {
  const bytes = Buffer.from(wasm);
  let at = 8;
  const number = () => {
    const start = at;
    while (bytes.readUInt8(at++) > 127);
    return bytes.subarray(start, at).reduceRight((sum, byte) => 128 * sum + (byte % 128), 0);
  };
  const sized = () => {
    const length = number();
    at += length;
    return bytes.subarray(at - length, at);
  };
  while (number() !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * Takes next the function of whose shared runs the most have just been seen. Rare runs count for more.
 * @param {Uint8Array} wasm
 * @returns {number[]} The indices of the functions that it defines.
 */
export function alikeTogether(wasm) {
  /** @type {Map<number, { functions: number, seen: number }>} */
  const known = new Map();
  const functions = bodiesOf(wasm).map((body, index) => {
    const keys = new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN)));
    const runs = [...keys].map((key) => {
      const run = known.get(key) ?? { functions: 0, seen: -REACH };
      known.set(key, run);
      run.functions++;
      return run;
    });
    return { index, length: body.length, runs };
  });
  const waiting = functions.map((one) => ({ ...one, runs: one.runs.filter((run) => run.functions > 1) }));
  const left = new Set(waiting.splice(0, wasm.length > 1e6 ? CANDIDATES : waiting.length));
  let written = 0;
  const likeness = (/** @type {(typeof functions)[number]} */ { runs }) => {
    let [near, all] = [0, 2];
    for (const { functions, seen } of runs) {
      const weight = 1 / Math.sqrt(functions);
      all += weight;
      if (written - seen < REACH) near += weight * (1 - (written - seen) / REACH / 2);
    }
    return near / all;
  };
  return functions.map(() => {
    const rated = [...left].map((one) => ({ one, likeness: likeness(one) }));
    const { one } = rated.reduce((best, next) => (next.likeness > best.likeness ? next : best));
    left.delete(one);
    for (const next of waiting.splice(0, 1)) left.add(next);
    written += one.length;
    for (const run of one.runs) run.seen = written;
    return one.index;
  });
}
