import type { Move } from '@42/engine';
import {
  clockOf,
  type Entry,
  hostRoom,
  type RoomHost,
  type RoomView,
  roomView,
  screenFor,
  type Visitor,
} from '@42/room';
import { useEffect, useRef, useState } from 'react';
import { askBrain } from '../brain/brain.ts';
import type { Send } from '../game/commands.ts';
import { localJournal } from './local-journal.ts';

export const LOCAL_VISITOR: Visitor = { guest: 'this browser', account: null };

export interface LocalTable {
  readonly entries: readonly Entry[];
  /** Where the log is kept, so that it survives a reload. */
  readonly key?: string;
  /** Makes the bots answer the same position in the same way. */
  readonly seed?: number;
  readonly effort?: number;
}

/** Runs a room in the page, with the same host as the server. `table` must keep its identity. */
export function useLocalRoom(table: LocalTable): { room: RoomView | undefined; send: Send } {
  const [room, setRoom] = useState<RoomView>();
  const running = useRef<RoomHost>(undefined);
  useEffect(() => {
    const host = hostRoom(table.entries, {
      journal: localJournal(table.entries, table.key),
      clock: clockOf(globalThis),
      random: Math.random,
      think: (view, level) =>
        askBrain<Move>((brain) =>
          brain.move(view, level, table.seed ?? Math.floor(Math.random() * 2 ** 32), table.effort),
        ),
      onError: console.error,
    });
    const screen = screenFor(clockOf(globalThis), setRoom);
    const show = () => screen.update({ ...roomView(host.room, host.room.hostId), isRated: false });
    const unsubscribe = host.subscribe(show);
    running.current = host;
    show();
    return () => {
      unsubscribe();
      screen.close();
      void host.stop();
    };
  }, [table]);
  return {
    room,
    send: async (command) => running.current?.submit({ type: 'player', playerId: room?.hostId ?? '', command }),
  };
}
