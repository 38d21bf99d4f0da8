import { setTimeout as sleep } from 'node:timers/promises';
import { isNotNull } from 'drizzle-orm';
import { callPeople } from '../core/people/calls.ts';
import { calls } from '../core/people/calls-schema.ts';
import { digestOf } from '../platform/tokens.ts';
import { standInPushService } from './push-service.ts';
import { fourPlayers, playUntil, turnIn } from './rest-player.ts';
import { testClock } from './test-clock.ts';
import { testServer } from './test-server.ts';

export const DAY = 24 * 60 * 60_000;

/** Long enough for someone who has stopped calling to count as away. */
export const A_WHILE = 7000;

export const personOf = (visitor) => visitor.id ?? digestOf(visitor.cookies.get('texas42_guest'));

/** A test server that sends its notifications to a stand-in service, with the steps that tests of them share. */
export async function pushServer() {
  const service = await standInPushService();
  // The clock stands still, so that on a slow machine no call ages before the test says so.
  const server = await testServer({ PUSH_HOSTS: service.host, LOG_LEVEL: 'error' }, { clock: testClock(Date.now()) });

  async function letTimePassUntil(isSo) {
    while (!(await isSo())) {
      // Time passes so fast here that a room could leave memory before the server had looked at it.
      for (const { code } of server.services.rooms.inMemory()) server.services.rooms.peek(code);
      server.clock.skip(A_WHILE);
      await sleep(10);
    }
  }

  const isAllSent = async () => (await server.services.db.$count(calls, isNotNull(calls.due))) === 0;

  async function delivered() {
    while (!(await isAllSent())) await sleep(10);
  }

  let callsMade = 0;

  /** Calls a person, with nothing else behind it. */
  function call(visitor) {
    const message = { topic: 'test', occasion: `${++callsMade}`, title: 'Test', body: '', path: '/', lasts: DAY };
    return callPeople(server.services, [personOf(visitor)], message, server.clock.now());
  }

  /** Four guests at a table that waits, each with notifications on, and none of them there. */
  async function family() {
    const seats = await fourPlayers(server.url, { absence: 'wait' });
    for (const seat of seats) seat.device = await service.subscribe(seat);
    const { seat: mover } = await playUntil(seats, turnIn('bidding'));
    return { seats, mover, other: seats.find((seat) => seat !== mover) };
  }

  const close = () => server.close().then(service.close);
  return { server, service, letTimePassUntil, isAllSent, delivered, call, family, close };
}
