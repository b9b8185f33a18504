// Trying on a relay all that a game needs, between two keys that are nobody's.

import { PrivateDirectMessage } from 'nostr-tools/kinds';
import { newKey } from './keys.ts';
import { Line } from './line.ts';

const STEP_MILLISECONDS = 9000;
/** Once one of several relays has passed, the others have this much longer. */
const GRACE_MILLISECONDS = 2500;

/** `relay-fails` has words for each. */
type Step = 'connect' | 'read' | 'keep' | 'serve' | 'pass' | 'forward' | 'slow';

/** A relay that works has no step that failed. */
interface Verdict {
  step: Step | '';
  reason: string;
}

function tryRelay(address: string, cutOff: Promise<void>): Promise<Verdict> {
  const [[sender], [receiver, to], lines] = [newKey(), newKey(), [] as Line[]];
  let [step, timer]: [Step, number] = ['connect', 0];
  return new Promise<Verdict>((end) => {
    const begin = (next: Step): void => {
      clearTimeout(timer);
      [step, timer] = [next, window.setTimeout(() => end({ step, reason: '' }), STEP_MILLISECONDS)];
    };
    const arrivals = new Map<string, () => void>();
    const open = (secret: string): Promise<Line> =>
      new Promise((ready) => {
        const line: Line = new Line(address, secret, 0, {
          has: () => false,
          letter: ({ text }) => arrivals.get(text)?.(),
          ready: () => ready(line),
          down: (reason, hasConnected) => end({ step: step === 'connect' && hasConnected ? 'read' : step, reason }),
        });
        lines.push(line);
      });
    const arrival = (text: Step): Promise<void> => new Promise((arrived) => arrivals.set(text, arrived));
    const run = async (): Promise<void> => {
      begin('connect');
      const line = await open(sender);
      const send = async (text: Step): Promise<void> => {
        begin(text);
        const reason = await line.send(to, PrivateDirectMessage, text, 0, text === 'pass');
        if (reason !== undefined) throw reason;
      };
      await send('keep');
      begin('serve');
      await Promise.all([arrival('keep'), open(receiver)]);
      for (const text of ['pass', 'forward'] as const) await Promise.all([arrival(text), send(text)]);
    };
    run().then(
      () => end({ step: '', reason: '' }),
      (reason: unknown) => end({ step, reason: typeof reason === 'string' ? reason : '' }),
    );
    cutOff.then(() => end({ step: 'slow', reason: '' }));
  }).finally(() => {
    clearTimeout(timer);
    for (const line of lines) line.close();
  });
}

export function tryRelays(addresses: string[]): Promise<Verdict[]> {
  let cut = (): void => {};
  const cutOff = new Promise<void>((resolve) => {
    cut = resolve;
  });
  return Promise.all(
    addresses.map(async (address) => {
      const verdict = await tryRelay(address, cutOff);
      if (!verdict.step) setTimeout(cut, GRACE_MILLISECONDS);
      return verdict;
    }),
  );
}
