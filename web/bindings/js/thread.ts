// The worker: runs the jobs it is sent, in order unless one is patient.

import type { Engine } from '#bindings';
import { loadEngine } from './core.ts';
import { messageOf } from './errors.ts';
import type { Answer, Job, Request } from './protocol.ts';
import type { ReversiError } from './types.ts';

/** A busy worker hears nothing, so a search stops to listen after this many nodes: some tens of milliseconds. */
const SLICE_NODES = 500_000;

const wanted = new Set<number>();
const waiting: { id: number; job: Job }[] = [];
let busy = false;
let loading: Promise<Engine> | undefined;
let engine: Engine | undefined;

const isPatient = (job: Job): boolean => 'patient' in job && job.patient;
const nodePort = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort;
const port = (nodePort ?? globalThis) as Pick<Worker, 'postMessage' | 'addEventListener'>;
const answer = (message: Answer): void => port.postMessage(message);

const channel = new MessageChannel();

/** Lets waiting messages in. A resolved promise would not, and a timer would cost milliseconds. */
function listen(): Promise<unknown> {
  return new Promise((resume) => {
    // Node reads one port for as long as it has messages.
    if (nodePort) return globalThis.setImmediate(resume);
    channel.port1.onmessage = resume;
    channel.port2.postMessage(null);
  });
}

async function run(id: number, job: Job): Promise<unknown> {
  loading ??= loadEngine();
  engine = await loading;
  if (job.kind === 'wake' || !wanted.has(id)) return;
  if (job.kind === 'clear') return engine.clear();
  const search =
    job.kind === 'packed' ? engine.begin(job.bytes) : engine.task(job.kind, job.game, job.move, job.options);
  let result = null;
  while (!result && wanted.has(id)) {
    result = search.advance(engine, SLICE_NODES);
    const latest = search.progress();
    if (latest) answer({ id, progress: latest });
    if (!result) await listen();
    if (!result && isPatient(job)) await serveUrgent();
  }
  search.free();
  return result;
}

async function serve({ id, job }: { id: number; job: Job }): Promise<void> {
  try {
    if (wanted.has(id)) answer({ id, result: await run(id, job) });
  } catch (error) {
    // What has no code is a panic, or a file that is not ours.
    const { code } = error as Partial<ReversiError>;
    answer({ id, error: messageOf(error), code: code ?? 'engine-failed', fatal: !code || code === 'load-failed' });
  }
  wanted.delete(id);
}

async function serveUrgent(): Promise<void> {
  const next = (): number => waiting.findIndex(({ job }) => !isPatient(job));
  while (next() >= 0) for (const request of waiting.splice(next(), 1)) await serve(request);
}

async function work(): Promise<void> {
  busy = true;
  while (waiting.length > 0) {
    await serveUrgent();
    for (const request of waiting.splice(0, 1)) await serve(request);
    // Requests that were cancelled meanwhile are not begun.
    await listen();
  }
  busy = false;
}

port.addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  if ('cancel' in request) {
    wanted.delete(request.id);
  } else {
    wanted.add(request.id);
    waiting.push(request);
    if (!busy) work();
  }
});

// No request has this number. It tells the page that the script has come.
answer({ id: 0, result: null });
