import { type Clock, humans, playerById, type RoomRunner } from '@42/room';

/** How long a player still counts as here. The specification's client polls every 4 s, and a reload is quicker. */
const LAPSE = { afterCall: 6000, afterSocket: 2000 };

const RETRY_AFTER = 1000;

interface Attendee {
  sockets: number;
  lastHeard: number;
  cancelLapse(): void;
}

/** An open page, which keeps its player present. Which player that is may change while it is open. */
export interface Screen {
  holdFor(playerId: string | undefined): void;
  close(): void;
}

export interface Attendance {
  /** A call or a poll has come from the player. */
  hear(playerId: string): Promise<void>;
  openScreen(): Screen;
  /** How many pages are open. */
  readonly screens: number;
  /** Whether this node itself hears from everyone who counts as present. */
  hearsEveryone(): boolean;
  stop(): void;
}

/** Tells a room who is at its table, as far as this node's calls and sockets show. */
export function takeAttendance(runner: RoomRunner, clock: Clock, onError: (error: unknown) => void): Attendance {
  const attendees = new Map<string, Attendee>();
  const arrivals = new Map<string, Promise<unknown>>();
  let isStopped = false;

  function lapseAfter(milliseconds: number, playerId: string, attendee: Attendee): void {
    attendee.cancelLapse();
    if (isStopped || attendee.sockets > 0) return;
    attendee.cancelLapse = clock.after(milliseconds, () => {
      attendees.delete(playerId);
      runner.submit({ type: 'go-away', playerId, since: attendee.lastHeard }).catch((error) => {
        onError(error);
        if (!attendees.has(playerId)) note(playerId, 0, RETRY_AFTER);
      });
    });
  }

  function note(playerId: string, addedSockets: number, lapse: number): void {
    const attendee = attendees.get(playerId) ?? { sockets: 0, lastHeard: 0, cancelLapse() {} };
    attendees.set(playerId, attendee);
    attendee.sockets += addedSockets;
    attendee.lastHeard = clock.now();
    lapseAfter(lapse, playerId, attendee);
  }

  // An arrival is sent only once. A second would change nothing, but the room would read its log to make sure of that,
  // and its next move would wait for the read.
  function arrive(playerId: string): Promise<unknown> {
    const arrival =
      arrivals.get(playerId) ?? runner.submit({ type: 'arrive', playerId }).finally(() => arrivals.delete(playerId));
    arrivals.set(playerId, arrival);
    return arrival;
  }

  // Marks as present any player whom this node hears but the log shows as away, as happens after a roll call or when
  // another node loses them.
  function reconcilePresence(): void {
    for (const { id, presence } of runner.room.players) {
      if (!isStopped && presence !== 'present' && attendees.has(id)) arrive(id).catch(onError);
    }
  }

  function openScreen(): Screen {
    let held: string | undefined;
    function holdFor(playerId: string | undefined): void {
      if (playerId === held) return;
      if (held) note(held, -1, LAPSE.afterSocket);
      if (playerId) note(playerId, 1, LAPSE.afterSocket);
      held = playerId;
      reconcilePresence();
    }
    attendance.screens++;
    return {
      holdFor,
      close() {
        holdFor(undefined);
        attendance.screens--;
      },
    };
  }

  const unsubscribe = runner.subscribe(reconcilePresence);

  const attendance = {
    async hear(playerId: string) {
      note(playerId, 0, LAPSE.afterCall);
      const presence = playerById(runner.room, playerId)?.presence;
      if (presence && presence !== 'present') await arrive(playerId);
    },
    openScreen,
    screens: 0,
    hearsEveryone: () => humans(runner.room).every(({ id, presence }) => presence !== 'present' || attendees.has(id)),
    stop() {
      isStopped = true;
      unsubscribe();
      for (const attendee of attendees.values()) attendee.cancelLapse();
    },
  };
  return attendance;
}
