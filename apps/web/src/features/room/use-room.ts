import { useEffect, useRef, useState } from 'react';
import type { Send } from '../game/commands.ts';
import { type Connection, type ConnectionState, connect } from './connection.ts';
import type { Place } from './room-socket.ts';

export interface LiveRoom extends ConnectionState {
  readonly send: Send;
  retryNow(): void;
}

/** A room on the server, as this player sees it. Give the component a new key for another place. */
export function useRoom({ code, playerId }: Place): LiveRoom {
  const [state, setState] = useState<ConnectionState>({ status: 'connecting' });
  const connection = useRef<Connection>(undefined);
  useEffect(() => {
    connection.current = connect({ code, playerId }, setState);
    return connection.current.close;
  }, [code, playerId]);
  return {
    ...state,
    send: async (command) => connection.current?.send(command),
    retryNow: () => connection.current?.retryNow(),
  };
}
