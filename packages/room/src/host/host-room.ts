import { type Match, type Move, type View, viewFor } from '@42/engine';
import type { Command } from '../commands.ts';
import { decide } from '../decide/decide.ts';
import { ENTRY_VERSION, type Entry, type RoomEvent } from '../events.ts';
import { evolve, replay } from '../evolve/evolve.ts';
import { botToMove, isPauseOverdue, pending } from '../pending.ts';
import { Refusal } from '../refusal.ts';
import type { Room } from '../room.ts';
import type { Difficulty } from '../settings.ts';
import type { Clock } from './clock.ts';

/** One step of a room, with the room on each side of it for whatever is stored along with it. */
export interface Commit {
  readonly entry: Entry;
  readonly before: Room;
  readonly after: Room;
}

/** One room's log. */
export interface Journal {
  /** Stores the entry for good. False if its place in the log was already taken. */
  append(commit: Commit): Promise<boolean>;
  readAfter(seq: number): Promise<readonly Entry[]>;
}

export interface Surroundings {
  readonly journal: Journal;
  readonly clock: Clock;
  readonly random: () => number;
  readonly think: (view: View, level: Difficulty) => Promise<Move>;
  /** Hears of failures that no caller is waiting on. The work is tried again. */
  readonly onError: (error: unknown) => void;
  /** A factor on the pauses for show. */
  readonly pace?: number;
}

export interface RoomHost {
  readonly room: Room;
  /** The number of the last entry. */
  readonly seq: number;
  /** Resolves once the command's events are stored, and rejects with a `Refusal` if it may not be done. */
  submit(command: Command): Promise<Room>;
  /** Ends a trick's pause whose time is up, for whoever is about to read the room. */
  keepTime(): Promise<unknown>;
  /** Reads what another host of the same room has stored. */
  catchUp(): Promise<void>;
  subscribe(listener: (room: Room, before: Room) => void): () => void;
  /** Stops the timers, and resolves when the work in hand is stored. */
  stop(): Promise<void>;
}

const RESUME: Command = { type: 'resume' };

const RETRY_AFTER = 1000;

/** Whichever host stored the last entry does what is due next. Any other gives it this long, in case it has died. */
const STAND_BY_FOR = 1000;

/** The one loop that runs a room, on a server or in a browser: decide, store, publish, schedule. */
export function hostRoom(entries: readonly Entry[], surroundings: Surroundings): RoomHost {
  const { journal, clock, random, think, onError, pace = 1 } = surroundings;
  const listeners = new Set<(room: Room, before: Room) => void>();
  let queue: Promise<unknown> = Promise.resolve();
  let thought: { readonly match: Match; move?: Move } | undefined;
  let cancelTimer = () => {};
  let isStandingBy = false;
  let isStopped = false;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  function publish(next: Room, added: number, isOwn: boolean): void {
    isStandingBy = !isOwn;
    const before = host.room;
    host.room = next;
    host.seq += added;
    for (const listener of listeners) listener(next, before);
    schedule();
  }

  async function catchUp(): Promise<boolean> {
    const missed = await journal.readAfter(host.seq);
    if (missed.length > 0) publish(replay(missed, host.room), missed.length, false);
    return missed.length > 0;
  }

  function eventsFor(command: Command): RoomEvent[] {
    const now = clock.now();
    if (!isPauseOverdue(host.room, now, pace)) return decide(host.room, command, now, random);
    const resumed = decide(host.room, RESUME, now, random);
    return resumed.concat(decide(resumed.reduce(evolve, host.room), command, now, random));
  }

  const overdueCommand = () => (isPauseOverdue(host.room, clock.now(), pace) ? RESUME : undefined);

  /** Asks for the command anew on each try, because another host may have moved the room on. */
  async function carryOut(commandNow: () => Command | undefined): Promise<Room> {
    for (;;) {
      const command = commandNow();
      if (!command) return host.room;
      try {
        const events = eventsFor(command);
        if (events.length > 0 && (await store({ version: ENTRY_VERSION, seq: host.seq + 1, events }))) return host.room;
        if (!(await catchUp()) && events.length === 0) return host.room;
      } catch (error) {
        if (!(error instanceof Refusal && (await catchUp()))) throw error;
      }
    }
  }

  async function store(entry: Entry): Promise<boolean> {
    const after = replay([entry], host.room);
    const isStored = await journal.append({ entry, before: host.room, after });
    if (isStored) publish(after, 1, true);
    return isStored;
  }

  function dueCommand(): Command | undefined {
    const due = pending(host.room, pace);
    if (isStopped || !due || due.at > clock.now()) return undefined;
    if (due.task.type !== 'bot-turn') return due.task;
    return thought?.match === host.room.match && thought.move ? { type: 'bot-move', move: thought.move } : undefined;
  }

  function wakeAfter(milliseconds: number, wake: () => void): void {
    cancelTimer();
    if (!isStopped) cancelTimer = clock.after(Math.max(0, milliseconds), wake);
  }

  function retryAfter(error: unknown): void {
    onError(error);
    thought = undefined;
    wakeAfter(RETRY_AFTER, schedule);
  }

  function thinkAhead(): void {
    const { match, settings } = host.room;
    const seat = botToMove(host.room);
    if (!match || !seat || thought?.match === match) return;
    const started: typeof thought = { match };
    thought = started;
    think(viewFor(match, seat), settings.difficulty).then((move) => {
      started.move = move;
      if (thought === started) schedule();
    }, retryAfter);
  }

  function takeOver(): void {
    isStandingBy = false;
    schedule();
  }

  function schedule(): void {
    cancelTimer();
    if (isStopped) return;
    const due = pending(host.room, pace);
    if (isStandingBy) {
      if (due) wakeAfter(Math.max(0, due.at - clock.now()) + STAND_BY_FOR, takeOver);
      return;
    }
    thinkAhead();
    // A bot that is still thinking schedules its own turn when it is done.
    if (!due || (due.task.type === 'bot-turn' && !thought?.move)) return;
    wakeAfter(due.at - clock.now(), () => inTurn(() => carryOut(dueCommand)).then(schedule, retryAfter));
  }

  // Getters would give every host a shape of its own, and slow each reading of its room.
  const host: Omit<RoomHost, 'room' | 'seq'> & { room: Room; seq: number } = {
    room: replay(entries),
    seq: entries.length,
    submit: (command) => inTurn(() => carryOut(() => command)),
    keepTime: async () => overdueCommand() && inTurn(() => carryOut(overdueCommand)),
    catchUp: () => inTurn(async () => void (await catchUp())),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async stop() {
      isStopped = true;
      cancelTimer();
      await queue;
    },
  };
  schedule();
  return host;
}
