// Properties of a room under any order of commands, repeats and timeouts.
import { legalMoves, SEATS, seededRandom } from '@42/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENTRY_VERSION } from '../events.ts';
import {
  BOT_SEATS,
  hostOf,
  humans,
  isFreshStart,
  isInPlay,
  openRoom,
  pending,
  playerAt,
  playerFor,
  Refusal,
  replay,
  roomView,
  settingsFor,
} from '../index.ts';
import { decide } from './decide.ts';

const PEOPLE = ['a', 'b', 'c', 'd', 'e', 'f'];

/** A room with no host: commands are decided at once, and time jumps to whatever is due. */
function simulation(mode, marksToWin) {
  const opening = { code: 'ROOM', mode, settings: settingsFor({ marksToWin }), startsWhenFull: false };
  const log = [openRoom({ ...opening, hostName: 'a', person: 'a' }, 0)];
  const random = seededRandom(1);
  const table = { log, room: replay(log), now: 0, sent: [], onChange() {} };

  table.submit = (command) => {
    try {
      const events = decide(table.room, command, table.now, random);
      if (events.length === 0) return false;
      log.push({ version: ENTRY_VERSION, seq: log.length + 1, events });
      table.room = replay(log.slice(-1), table.room);
      table.onChange(events);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };

  table.tell = (player, command) => {
    const sent = { type: 'player', playerId: player?.id, command, position: table.room.position };
    table.sent.push(sent);
    return table.submit(sent);
  };

  table.wait = () => {
    const due = pending(table.room);
    if (!due) return false;
    table.now = Math.max(table.now, due.at);
    const task = due.task.type === 'bot-turn' ? { type: 'bot-move', move: legalMoves(table.room.match)[0] } : due.task;
    expect(table.submit(task), `${task.type} is due, and does nothing`).toBe(true);
    return true;
  };

  /** What those present would do to get on with the game. False if nothing can happen. */
  table.goOn = () => {
    const { room } = table;
    const here = humans(room).filter(({ presence }) => presence === 'present');
    const [move] = room.match && !room.pause && !room.takeBack ? legalMoves(room.match) : [];
    const mover = here.find((player) => player === playerAt(room, move?.seat));
    if (mover) return table.tell(mover, { type: 'move', move });
    const tries = (player) => [
      { type: 'continue' },
      { type: 'rematch' },
      { type: 'start' },
      ...(player.seat || player.nextSeat ? [] : SEATS.map((seat) => ({ type: 'seat', playerId: player.id, seat }))),
    ];
    return table.wait() || here.some((player) => tries(player).some((command) => table.tell(player, command)));
  };
  return table;
}

const person = fc.constantFrom(...PEOPLE);
const seat = fc.constantFrom(...SEATS);
const kind = (type, fields = {}) => fc.record({ type: fc.constant(type), who: person, other: person, ...fields });

const step = fc.oneof(
  { weight: 6, arbitrary: kind('go on', { times: fc.integer({ min: 1, max: 40 }) }) },
  { weight: 4, arbitrary: kind('enter', { seat: fc.option(fc.oneof(seat, fc.constant('empty'))) }) },
  { weight: 2, arbitrary: kind('repeat', { back: fc.nat(5) }) },
  { weight: 2, arbitrary: kind('key') },
  ...['wait', 'go-away', 'arrive', 'roll-call', 'knock', 'merge', 'leave', 'remove', 'start', 'rematch'].map((type) =>
    kind(type),
  ),
  ...['ask-take-back', 'stand-in', 'come-back', 'acknowledge', 'next-hand', 'deal', 'lay-down'].map((type) =>
    kind(type),
  ),
  kind('answer-take-back', { agree: fc.boolean() }),
  kind('answer-knock', { admit: fc.boolean() }),
  kind('seat', { seat: fc.option(seat) }),
  kind('add-bot', { seat }),
  kind('set-clock', { turnSeconds: fc.constantFrom(null, 15) }),
);

function take(table, { type, who, other, ...fields }) {
  const [player, named] = [who, other].map((each) => playerFor(table.room, { person: each }));
  const digest = String(table.log.length);
  const steps = {
    'go on': () => Array.from({ length: fields.times }, table.goOn),
    wait: table.wait,
    enter: () => table.submit({ type, person: who, name: who, seat: fields.seat }),
    repeat: () => table.sent.length > fields.back && table.submit(table.sent.at(-1 - fields.back)),
    key: () =>
      table.submit({ type: 'cut-key', playerId: player?.id, digest }) &&
      table.submit({ type: 'use-key', person: other, digest }),
    knock: () => table.submit({ type, person: who, playerId: named?.id }),
    merge: () => who !== other && table.submit({ type, person: who, into: other }),
    'go-away': () => table.submit({ type, playerId: player?.id, since: table.now }),
    arrive: () => table.submit({ type, playerId: player?.id }),
    'roll-call': () => table.submit({ type }),
  };
  const number = table.room.knocks[0]?.number;
  (steps[type] ?? (() => table.tell(player, { type, playerId: named?.id, number, ...fields })))();
}

const modes = Object.keys(BOT_SEATS).filter((mode) => mode !== 'auto_play');
const evenings = [fc.constantFrom(...modes), fc.constantFrom(1, 3), fc.array(step, { maxLength: 60, size: 'max' })];

const forAnyEvening = (check, prepare = () => {}) =>
  fc.assert(
    fc.property(...evenings, (mode, marksToWin, steps) => {
      const table = simulation(mode, marksToWin);
      prepare(table, steps);
      for (const each of steps) take(table, each);
      check(table);
    }),
  );

test('a table with someone present is never stuck: from anywhere, they reach the end of a match', () => {
  forAnyEvening((table) => {
    const isHere = ({ presence }) => presence === 'present';
    const hasSeatFor = ({ seat }) => seat || !isInPlay(table.room) || table.room.players.some(({ level }) => level);
    const someone = humans(table.room).find((player) => isHere(player) && hasSeatFor(player));
    if (!someone) return;
    table.tell(someone, { type: 'come-back' });
    const wanted = table.room.matchNumber + Number(!isInPlay(table.room));
    for (let steps = 0; table.room.matchNumber < wanted || !table.room.publicView?.winner; steps++) {
      expect([table.goOn(), steps < 2000]).toEqual([true, true]);
    }
  });
});

test('nobody sees two hands of one deal, or any but that of their seat', () => {
  function watchHands(table, steps) {
    // Whoever signs in to an account is that account, and may see its hand.
    steps.splice(0, Infinity, ...steps.filter(({ type }) => type !== 'merge'));
    const seen = new Map();
    table.onChange = (events) => {
      if (events.some(({ type }) => type === 'dealt')) seen.clear();
      for (const each of table.room.publicView?.turn ? PEOPLE : []) {
        const { game, you } = roomView(table.room, { person: each });
        for (const shown of SEATS.filter((at) => game.hands[at])) {
          expect([shown, shown]).toEqual([you.seat, seen.get(each) ?? shown]);
          seen.set(each, shown);
        }
      }
    };
  }
  forAnyEvening(() => {}, watchHands);
});

test('each person is one player, each seat has one, a match has four, and a room with people has a host', () => {
  forAnyEvening(
    () => {},
    (table) => {
      table.onChange = () => {
        const { players } = table.room;
        const [people, seats] = [
          players.flatMap((player) => player.people),
          players.flatMap((player) => player.seat ?? []),
        ];
        expect([new Set(people).size, new Set(seats).size]).toEqual([people.length, seats.length]);
        expect([!isInPlay(table.room) || seats.length === 4, !!hostOf(table.room)]).toEqual([true, people.length > 0]);
      };
    },
  );
});

test('replaying the stored log gives the same room, from its beginning or from its last fresh start', () => {
  forAnyEvening(({ log, room }) => {
    const stored = JSON.parse(JSON.stringify(log));
    expect(replay(stored)).toEqual(room);
    expect(replay(stored.slice(stored.findLastIndex(isFreshStart)))).toEqual(room);
  });
});

test('a move that is sent again, however much later, changes nothing', () => {
  forAnyEvening((table) => {
    const moves = table.sent.filter(
      ({ command, position }) => command.type === 'move' && position < table.room.position,
    );
    const { position } = table.room;
    for (const sent of moves) table.submit(sent);
    expect(table.room.position).toBe(position);
  });
});
