// Starts the engine's worker in Node.

import { messageOf } from './errors.ts';
import type { Spawn } from './protocol.ts';
import { workerAddress } from './spawn.ts';

export const spawnInNode: Spawn = (onAnswer, onCrash) => {
  const threads = globalThis.process.getBuiltinModule('node:worker_threads');
  // The program's own flags, such as `--input-type`, are not for the worker.
  const worker = new threads.Worker(workerAddress(), { execArgv: [] });
  worker.on('message', onAnswer).on('error', (error) => onCrash(messageOf(error)));
  return {
    postMessage: (request) => worker.postMessage(request),
    terminate: () => worker.terminate(),
    hold: (isNeeded) => (isNeeded ? worker.ref() : worker.unref()),
  };
};
