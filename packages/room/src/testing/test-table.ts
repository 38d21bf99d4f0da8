import { legalMoves, seededRandom } from '@42/engine';
import { hostRoom, openRoom, phaseOf, playerAt, roomView, seatedHumans, settingsFor } from '../index.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));

function fakeClock() {
  const alarms = new Set();
  let now = 0;
  return {
    now: () => now,
    after(milliseconds, wake) {
      const alarm = { at: now + milliseconds, wake };
      alarms.add(alarm);
      return () => alarms.delete(alarm);
    },
    async pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...alarms].filter(({ at }) => at <= end).sort((one, other) => one.at - other.at);
        now = next?.at ?? end;
        if (!next) return;
        alarms.delete(next);
        next.wake();
      }
    },
  };
}

/** A hosted room with its log in memory, bots that make the first legal move, and a clock that the test moves. */
export async function testTable({ mode = 'multiplayer', guests = [], rules = {}, seed = 1, think } = {}) {
  const opening = { code: 'ROOM', mode, settings: settingsFor(rules), startsWhenFull: true };
  const log = [openRoom({ ...opening, hostName: 'Host', person: 'Host' }, 0)];
  const [clock, errors] = [fakeClock(), []];
  const journal = {
    append: async ({ entry }) => entry.seq === log.length + 1 && !!log.push(JSON.parse(JSON.stringify(entry))),
    readAfter: async (seq) => log.slice(seq),
  };
  const parts = {
    journal,
    clock,
    random: seededRandom(seed),
    think: think ?? (async ({ legal }) => legal[0]),
    onError: (error) => errors.push(error),
  };
  const newHost = () => hostRoom(log, parts);
  const host = newHost();
  for (const name of guests) await host.submit({ type: 'join', name, person: name });
  const idAt = (seat) => playerAt(host.room, seat).id;
  const ask = (seat, type, fields) =>
    host.submit({ type: 'player', playerId: idAt(seat), command: { type, ...fields } });

  /** People are known by their names here. */
  const viewOf = (person) => roomView(host.room, { person });
  const enter = (person, seat = null, name = person) => host.submit({ type: 'enter', person, name, seat });
  const tell = (person, type, fields, position) =>
    host.submit({ type: 'player', playerId: viewOf(person).you.id, command: { type, ...fields }, position });

  async function goHome(person) {
    await host.submit({ type: 'go-away', playerId: viewOf(person).you.id, since: clock.now() });
    await clock.pass(20_000);
  }

  /** People make their first legal move, and the clock does the rest. */
  async function playUntil(isThere) {
    while (!isThere(phaseOf(host.room), host.room)) {
      const [move] = host.room.pause ? [] : legalMoves(host.room.match);
      const player = playerAt(host.room, move?.seat);
      if (player && !player.level && player.presence === 'present' && !player.isIdle)
        await ask(move.seat, 'move', { move });
      else if (['set', 'hand_complete'].includes(phaseOf(host.room)))
        await ask(seatedHumans(host.room)[0].seat, 'next-hand');
      else await clock.pass(100);
    }
  }
  return {
    host,
    newHost,
    log,
    journal,
    clock,
    errors,
    idAt,
    ask,
    viewOf,
    enter,
    tell,
    goHome,
    playUntil,
    phase: () => phaseOf(host.room),
  };
}
