import {
  type ErrorCode,
  type FeedUpdate,
  type Followed,
  type PackedPrivate,
  type PackedShared,
  unpackRoom,
  withUpdate,
} from '@42/protocol';
import type { PlayerCommand, RoomView } from '@42/room';
import { replaceEqualDeep } from '@tanstack/react-query';
import { withDeadline } from '../../ui/deadline.ts';
import { toast } from '../../ui/toast.ts';
import { NoAnswer } from '../match/commands.ts';
import { currentSocket, dropSocket, follow, RETRY_SECONDS } from './channel.ts';
import { FATE_WORDS, fateOf, type UnansweredMove } from './move-fate.ts';
import { showRoom } from './own-topic.ts';
import { client, codeOf, isRefusal, messageOf } from './trpc.ts';

/** A socket that is slower than this to answer a command is taken for dead. */
const SOCKET_ANSWERS_WITHIN = 5000;

interface Act {
  readonly code: string;
  readonly command: PlayerCommand;
  readonly position: number | undefined;
}

export interface ConnectionState {
  readonly view?: RoomView;
  readonly status: 'connecting' | 'connected' | 'reconnecting' | 'lost' | 'refused';
  /** What the server last said, if it said anything. */
  readonly failure?: ErrorCode;
  /** A move that got no answer. It is kept for as long as it may yet reach the server. */
  readonly unanswered?: UnansweredMove;
}

export interface RoomConnection {
  send(act: Act): Promise<void>;
  close(): void;
}

/** Converts the room's times to this device's clock, which is `ahead` milliseconds ahead of the server's. */
const byOwnClock = (room: RoomView, ahead: number): RoomView => ({
  ...room,
  startsAt: room.startsAt && room.startsAt + ahead,
  turnEndsAt: room.turnEndsAt && room.turnEndsAt + ahead,
  hostRequest: room.hostRequest && { ...room.hostRequest, passesAt: room.hostRequest.passesAt + ahead },
});

/** A repeat is harmless, so a command that a dying socket may have lost is sent again by itself. */
async function deliver(act: Act): Promise<void> {
  const socket = currentSocket();
  try {
    const reply = socket?.call(({ room }) => room.act.mutate(act));
    if (reply) return await withDeadline(reply, SOCKET_ANSWERS_WITHIN);
  } catch (error) {
    if (codeOf(error)) throw error;
    if (currentSocket() === socket) dropSocket();
  }
  await client.room.act.mutate(act);
}

/** After the specification's five tries, the page goes on trying with no more messages. */
function tellOfRetry(failures: number): void {
  const seconds = RETRY_SECONDS[failures - 1];
  if (seconds) {
    const description = `Reconnecting in ${seconds} seconds... (${failures}/${RETRY_SECONDS.length})`;
    toast({ title: 'Connection Issue', description, variant: 'notice' });
  } else if (failures === RETRY_SECONDS.length + 1) {
    const description = 'Unable to reconnect to the game. Please refresh the page or return to lobby.';
    toast({ title: 'Connection Lost', description, variant: 'destructive' });
  }
}

/** Keeps a room's view coming over the page's socket, and tells the player how the connection stands. */
export function connectToRoom(code: string, onState: (state: ConnectionState) => void): RoomConnection {
  let state: ConnectionState = { status: 'connecting' };
  let followed: Followed<PackedShared, PackedPrivate> | undefined;
  let ahead = 0;

  function update(changes: Partial<ConnectionState>): void {
    state = { ...state, ...changes };
    onState(state);
  }

  function onView(view: RoomView): void {
    const fate = state.unanswered && fateOf(state.unanswered, view);
    const description = fate ? FATE_WORDS[fate] : 'You are back at the table.';
    if (state.view && state.status !== 'connected') toast({ title: 'Reconnected', description });
    else if (fate && fate !== 'waiting') toast({ description });
    const unanswered = fate === 'waiting' ? state.unanswered : undefined;
    update({ view, status: 'connected', failure: undefined, unanswered });
  }

  async function send(act: Act): Promise<void> {
    const { command } = act;
    const before = state.view;
    if (command.type === 'move') update({ unanswered: undefined });
    try {
      await withDeadline(deliver(act));
    } catch (error) {
      if (isRefusal(error)) throw new Error(messageOf(error));
      if (command.type !== 'move' || !before) throw new NoAnswer('That may or may not have reached the table.');
      const unanswered = { move: command.move, before };
      if (state.view && fateOf(unanswered, state.view) === 'played') return;
      update({ unanswered });
      // Only a new socket's first view is sure to be up to date.
      dropSocket();
      throw new NoAnswer('Your move may or may not have been played. The table will show which.');
    }
  }

  const hideRoom = showRoom(code);
  const unfollow = follow<FeedUpdate<PackedShared, PackedPrivate>>({
    subscribe: ({ room }, handlers) => room.watch.subscribe({ code }, handlers),
    onUpdate(feedUpdate) {
      followed = withUpdate(followed, feedUpdate);
      if ('whole' in feedUpdate) ahead = Date.now() - feedUpdate.now;
      const view = byOwnClock(unpackRoom(followed.whole, followed.own), ahead);
      // Every part that has not changed keeps its identity, so that React can skip rendering it.
      onView(replaceEqualDeep(state.view, view));
    },
    onLost(failures, failure) {
      tellOfRetry(failures);
      update({ status: failures <= RETRY_SECONDS.length ? 'reconnecting' : 'lost', failure });
    },
    onRefused: (failure) => update({ status: 'refused', failure }),
  });

  return {
    send,
    close() {
      unfollow();
      hideRoom();
    },
  };
}
