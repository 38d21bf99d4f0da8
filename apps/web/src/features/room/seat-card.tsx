import { SEATS, type Seat } from '@42/engine';
import { capital } from '@42/engine/internal';
import type { RoomView } from '@42/room';
import { Bot } from 'lucide-react';
import type { Ask } from '../../play/match/commands.ts';
import { playerInSeat } from '../../play/match/seating.ts';
import { LevelSelect } from '../../play/setup/level-select.tsx';
import { levelInWords } from '../../play/setup/levels.ts';
import { Face } from '../../table/face.tsx';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Select } from '../../ui/select.tsx';
import { labelsOf } from './people/labels.ts';
import { RemoveButton } from './people/remove-button.tsx';

/** One chair in the waiting room, with whatever the viewer may do about it. */
export function SeatCard({ room, seat, ask }: { room: RoomView; seat: Seat; ask: Ask }) {
  const { you } = room;
  const player = playerInSeat(room, seat);
  const isHost = !!you?.canHost;
  // The host has a menu that moves anyone, so is offered a taken seat only while watching.
  const isOnOffer = room.door ? room.door.seatsOnOffer.includes(seat) : player?.isBot && !isHost;
  const maySit = you?.canChangeSeat && (!player || isOnOffer);
  return (
    <fieldset className="paper flex min-h-28 min-w-0 flex-col rounded-2xl p-2" aria-label={capital(seat)}>
      <p className="text-muted text-sm">{[capital(seat), ...(player ? labelsOf(player, room) : [])].join(' · ')}</p>
      <p className="wrap-anywhere mb-auto flex flex-wrap items-center gap-x-2 gap-y-1 py-1.5 font-display text-xl leading-tight">
        {player && <Face name={player.name} bot={player.isBot} />}
        {player ? <bdi>{player.name}</bdi> : <span className="text-muted">Empty</span>}
      </p>
      <div className="flex flex-wrap gap-1">
        {player?.level &&
          (isHost ? (
            <LevelSelect
              aria-label={`Level of ${player.name}`}
              className="w-full"
              value={player.level}
              onChange={(level) => ask({ type: 'set-level', seat, level })}
            />
          ) : (
            <p className="w-full">{levelInWords(player.level)}</p>
          ))}
        {maySit && (
          <Button
            size="sm"
            variant={you.seat ? 'secondary' : 'primary'}
            className="grow px-1!"
            onClick={() => ask({ type: 'seat', playerId: you.id, seat })}
          >
            Sit Here
          </Button>
        )}
        {isHost && !player && (
          <IconButton word="Add a bot" variant="secondary" onClick={() => ask({ type: 'add-bot', seat })}>
            <Bot />
          </IconButton>
        )}
        {!isHost && player && player.id === you?.id && you.canChangeSeat && (
          <Button
            size="sm"
            variant="secondary"
            className="grow px-1!"
            onClick={() => ask({ type: 'seat', playerId: you.id, seat: null })}
          >
            Stand Up
          </Button>
        )}
        {isHost && player && !maySit && (
          <Select
            aria-label={`Move ${player.name}`}
            className="w-[4em] grow"
            value=""
            onChange={({ target }) =>
              ask({ type: 'seat', playerId: player.id, seat: SEATS.find((each) => each === target.value) ?? null })
            }
          >
            <option value="" hidden>
              Move
            </option>
            {SEATS.filter((other) => other !== seat).map((other) => (
              <option key={other} value={other}>
                To {other}
              </option>
            ))}
            {!player.isBot && <option value="watch">To watch</option>}
          </Select>
        )}
        {player && <RemoveButton {...{ room, ask, player }} variant="secondary" />}
      </div>
    </fieldset>
  );
}
