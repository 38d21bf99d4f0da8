import { layDownOrder } from '@42/engine';
import type { RoomView } from '@42/room';
import { type ReactNode, useMemo } from 'react';
import type { Annotations } from '../../table/annotations.ts';
import { ownSeat } from '../../table/players.ts';
import { Table } from '../../table/table.tsx';
import { Button } from '../../ui/button.tsx';
import { useTableSounds } from '../audio/table-sounds.ts';
import { askingThrough, type Send } from './commands.ts';
import { hasStarted, playersAt, type StartedRoom } from './seating.ts';
import { cleared } from './shown-view.ts';
import { ShuffleView } from './shuffle-view.tsx';
import { TableCard } from './table-card.tsx';
import { RulesButton } from './table-rules.tsx';
import { TakeBackButton, TakeBackRequest, useTakeBackNews } from './take-back.tsx';
import { useEarlyMove } from './use-early-move.ts';

interface RoomTableProps {
  room: RoomView;
  /** Without it, or without a seat, the table is only watched. */
  send?: Send;
  annotations?: Annotations;
  /** Laid over the middle of the table. */
  children?: ReactNode;
}

function StartedTable({ room, send, annotations, children }: RoomTableProps & { room: StartedRoom }) {
  const { game, phase, settings } = room;
  const seat = ownSeat(game);
  const ask = seat && send ? askingThrough(send) : undefined;
  const view = useMemo(() => (phase === 'shuffling' ? cleared(game) : game), [phase, game]);
  const { shown, pending, makeMove } = useEarlyMove(view, room.position, ask);
  const players = playersAt(room);
  useTableSounds(shown);
  useTakeBackNews(room);

  function middle(): ReactNode {
    if (phase === 'shuffling') {
      const onDraw = send && seat === game.shaker ? () => send({ type: 'draw' }) : undefined;
      return <ShuffleView view={game} players={players} onDraw={onDraw} />;
    }
    if (room.takeBack) return <TakeBackRequest room={room} ask={ask} />;
    if (!ask || phase !== 'playing' || (layDownOrder(shown)?.length ?? 0) < 2) return children;
    const layDown = (
      <Button size="sm" onClick={() => ask({ type: 'lay-down' })}>
        Lay Down
      </Button>
    );
    return <TableCard buttons={layDown}>The rest are yours.</TableCard>;
  }

  return (
    <Table
      key={room.matchNumber}
      view={shown}
      players={players}
      bottom={seat ?? 'south'}
      annotations={annotations}
      onMove={ask && makeMove}
      pending={pending}
      holdTrick={phase === 'trick_acknowledgment'}
      onAcknowledge={ask && (() => ask({ type: 'acknowledge' }))}
      lookBack={settings.lookBack}
      tools={
        <>
          <RulesButton settings={settings} />
          {ask && settings.takeBacks && <TakeBackButton room={room} ask={ask} />}
        </>
      }
    >
      {middle()}
    </Table>
  );
}

/** A room's match on the board, with the shuffle, lay-downs, take-backs and sounds. It fills its parent. */
export function RoomTable({ room, ...rest }: RoomTableProps) {
  return hasStarted(room) && <StartedTable room={room} {...rest} />;
}
