// The worker: runs the jobs it is sent, one at a time, and in order unless one is patient.

import { type Engine, Search } from '#bindings';
import { advance, loadEngine, progress } from './core.ts';
import type { Answer, Job, Request } from './protocol.ts';

/** A busy worker hears nothing, so a search stops to listen after this many nodes: some tens of milliseconds. */
const SLICE_NODES = 500_000;

const loading = loadEngine();
const wanted = new Set<number>();
const waiting: { id: number; job: Job }[] = [];
let busy = false;
// A failure is reported to whoever asks first.
loading.catch(() => undefined);

const answer = (message: Answer): void => postMessage(message);

const channel = new MessageChannel();

/** Lets waiting messages in. A resolved promise would not, and a timer would cost milliseconds. */
function listen(): Promise<unknown> {
  return new Promise((resume) => {
    channel.port1.onmessage = resume;
    channel.port2.postMessage(null);
  });
}

async function run(engine: Engine, id: number, job: Job): Promise<unknown> {
  if (job.kind === 'wake') return;
  if (job.kind === 'clear') return engine.clear();
  if (job.kind === 'opening') return engine.balancedOpening(job.seed);
  const search = new Search(engine, job.position, job.options, job.kind === 'solve');
  let result = null;
  while (!result && wanted.has(id)) {
    result = advance(search, engine, SLICE_NODES);
    const latest = progress(search);
    if (latest) answer({ id, progress: latest });
    if (!result) await listen();
  }
  search.free();
  return result;
}

async function serve(id: number, job: Job): Promise<void> {
  let engine: Engine | undefined;
  try {
    engine = await loading;
    if (wanted.has(id)) answer({ id, result: await run(engine, id, job) });
  } catch (error) {
    const fatal = !engine || error instanceof WebAssembly.RuntimeError;
    answer({ id, error: error instanceof Error ? error.message : String(error), fatal });
  }
  wanted.delete(id);
}

async function work(): Promise<void> {
  busy = true;
  while (waiting.length > 0) {
    const urgent = waiting.findIndex(({ job }) => !('patient' in job));
    for (const { id, job } of waiting.splice(Math.max(urgent, 0), 1)) await serve(id, job);
  }
  busy = false;
}

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  if ('cancel' in request) {
    wanted.delete(request.id);
  } else {
    wanted.add(request.id);
    waiting.push(request);
    if (!busy) work();
  }
});
