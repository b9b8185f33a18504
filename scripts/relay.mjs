// Runs the relay of `./run relay` for as long as this process lives.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * @param {string} program
 * @param {string[]} options
 * @returns {Promise<{ url: string, stop: () => Promise<unknown> } | undefined>} Nothing if it failed, and has said why.
 */
export async function startRelay(program, options) {
  const relay = spawn(program, options, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [ended, kill] = [once(relay, 'exit'), () => relay.kill()];
  process.once('exit', kill);
  const stop = () => {
    process.off('exit', kill);
    kill();
    return ended;
  };
  for await (const line of createInterface(relay.stdout)) return { url: line.slice(line.indexOf('ws://')), stop };
}
