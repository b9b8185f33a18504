// A relay on loopback that can be given the habits of strfry, nostream and khatru, in their own words.

import { once } from 'node:events';
import { matchFilter } from 'nostr-tools/filter';
import { verifyEvent } from 'nostr-tools/pure';
import { WebSocketServer } from 'ws';

const [KEPT, PASSING] = [1059, 21059];
const now = () => Date.now() / 1000;
const tag = (event, name) => event.tags.find(([key]) => key === name)?.[1];

export class HabitRelay {
  /** Every event that it has been offered, with the `reason` if it refused. */
  log = [];
  events = [];
  /** The user agent whose connections it turns away. */
  barred;
  #dropped = new Set();

  /**
   * @param habits Which can be changed at any time.
   * - `guards`: withholds kind 1059 until AUTH, and asks for that only if a request has no other kind
   * - `oldestFirst`: gives the oldest 500 events for a request without a limit
   * - `keepsPassing`: serves ephemeral events for 300 s
   * - `mutes`: refuses an ephemeral event that nobody listens for
   * - `rate`: takes so many `events` in so many `milliseconds`, from all together
   * - `checksDates`: refuses ephemeral events and AUTH that are more than 60 s old
   * - `refuses`: gives the reason, if any, with which it refuses an event
   * - `dropsRequests`: answers each key's first request with only a notice
   * - `largest`: refuses an event of more bytes
   * - `forgets`: keeps nothing
   * - `stalls`: answers no event
   */
  constructor(habits = {}) {
    this.habits = habits;
  }

  async start() {
    const verifyClient = ({ req }) => req.headers['user-agent'] !== this.barred;
    this.server = new WebSocketServer({
      host: '127.0.0.1',
      port: this.url ? Number(new URL(this.url).port) : 0,
      verifyClient,
    });
    await once(this.server, 'listening');
    this.url = `ws://127.0.0.1:${this.server.address().port}`;
    this.server.on('connection', (socket, request) => {
      const say = (...message) => socket.send(JSON.stringify(message));
      Object.assign(socket, {
        say,
        requests: new Map(),
        agent: request.headers['user-agent'],
        challenge: crypto.randomUUID(),
      });
      socket.on('message', (text) => {
        const [type, ...rest] = JSON.parse(text);
        if (type === 'REQ') this.#request(socket, ...rest);
        if (type === 'CLOSE') socket.requests.delete(rest[0]);
        if (type === 'EVENT' && !this.habits.stalls) this.#publish(socket, rest[0]);
        if (type === 'AUTH') this.#authenticate(socket, rest[0]);
      });
    });
    return this;
  }

  bar(agent) {
    this.barred = agent;
    for (const socket of this.server.clients) if (socket.agent === agent) socket.terminate();
  }

  stop() {
    for (const socket of this.server.clients) socket.terminate();
    return new Promise((resolve) => this.server.close(resolve));
  }

  #mayRead(socket, event) {
    return !this.habits.guards || event.kind !== KEPT || socket.key === tag(event, 'p');
  }

  #request(socket, id, ...filters) {
    const key = filters[0]['#p']?.[0];
    if (this.habits.dropsRequests && key && !this.#dropped.has(key)) {
      this.#dropped.add(key);
      return socket.say('NOTICE', 'Subscription rejected: Too many subscriptions');
    }
    if (this.habits.guards && !socket.key && filters.every(({ kinds }) => kinds?.every((kind) => kind === KEPT))) {
      socket.say('AUTH', socket.challenge);
      return socket.say('CLOSED', id, 'auth-required: requested filter requires authentication');
    }
    for (const filter of filters) {
      const isHeld = (event) => event.kind !== PASSING || now() - event.created_at < 300;
      const found = this.events.filter(
        (event) => matchFilter(filter, event) && isHeld(event) && this.#mayRead(socket, event),
      );
      const order = this.habits.oldestFirst && filter.limit === undefined ? 1 : -1;
      found.sort((one, other) => order * (one.created_at - other.created_at));
      for (const event of found.slice(0, Math.min(filter.limit ?? 500, 500))) socket.say('EVENT', id, event);
    }
    socket.requests.set(id, filters);
    socket.say('EOSE', id);
  }

  #authenticate(socket, event) {
    const isOld = this.habits.checksDates && now() - event.created_at > 60;
    if (!isOld && verifyEvent(event) && tag(event, 'challenge') === socket.challenge) socket.key = event.pubkey;
    socket.say('OK', event.id, Boolean(socket.key), isOld ? 'error: ephemeral event expired' : '');
  }

  #refusal(event, isHeard) {
    const { rate, checksDates, largest, refuses, mutes } = this.habits;
    const [size, isPassing] = [Buffer.byteLength(JSON.stringify(event)), event.kind === PASSING];
    const recent = this.log.filter(({ at, reason }) => !reason && Date.now() - at < rate?.milliseconds);
    if (size > largest) return `invalid: event too large: ${size}`;
    if (recent.length >= rate?.events) return 'rate-limited: slow down';
    if (checksDates && isPassing && now() - event.created_at > 60) return 'invalid: ephemeral event expired';
    if (mutes && isPassing && !isHeard) return 'mute: no one was listening for this';
    return refuses?.(event);
  }

  #publish(socket, event) {
    const listeners = [...this.server.clients].flatMap((other) =>
      [...other.requests].flatMap(([id, filters]) =>
        filters.some((filter) => matchFilter(filter, event)) && this.#mayRead(other, event) ? [[other, id]] : [],
      ),
    );
    const reason = this.#refusal(event, listeners.length > 0);
    this.log.push({ event, reason, at: Date.now(), agent: socket.agent });
    socket.say('OK', event.id, !reason, reason ?? '');
    if (reason) return;
    if (event.kind === PASSING ? this.habits.keepsPassing : !this.habits.forgets) this.events.push(event);
    for (const [other, id] of listeners) other.say('EVENT', id, event);
  }
}
