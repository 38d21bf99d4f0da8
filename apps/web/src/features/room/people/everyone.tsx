import { SEATS } from '@42/engine';
import { capital } from '@42/engine/internal';
import type { RoomView } from '@42/room';
import { PersonRow } from '../../../play/friends/person-row.tsx';
import type { Ask } from '../../../play/match/commands.ts';
import { playerInSeat, playerOf } from '../../../play/match/seating.ts';
import { labelsOf } from './labels.ts';
import { onlookersIn } from './onlookers.tsx';
import { RemoveButton } from './remove-button.tsx';
import { useCompany } from './use-company.tsx';

/** Those who play, those who watch, and those who have just left. */
export function Everyone({ room, ask }: { room: RoomView; ask: Ask }) {
  const { others, labelsFor, buttonsFor, rowFor, dialog } = useCompany(room);
  const seated = SEATS.flatMap((seat) => playerInSeat(room, seat) ?? []);
  const gone = others.filter(({ playerId }) => !playerOf(room, playerId));
  return (
    <section aria-label="Everyone" className="rounded-xl bg-raised px-3">
      <ul className="divide-y divide-line">
        {[...seated, ...onlookersIn(room)].map((player) => {
          const other = others.find(({ playerId }) => playerId === player.id);
          const labels = [
            capital(player.seat ?? 'watching'),
            ...labelsOf(player, room),
            ...(other ? labelsFor(other) : []),
          ];
          return (
            <PersonRow key={player.id} name={player.name} note={labels.join(' · ')}>
              {other && buttonsFor(other)}
              {!player.seat && <RemoveButton {...{ room, ask, player }} />}
            </PersonRow>
          );
        })}
        {gone.map(rowFor)}
      </ul>
      {dialog}
    </section>
  );
}
