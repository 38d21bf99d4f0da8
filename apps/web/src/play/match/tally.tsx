import type { RoomView } from '@42/room';

/** Each person's wins at this table, whoever their partner was. */
export function Tally({ tally }: Pick<RoomView, 'tally'>) {
  return (
    <ul aria-label="Matches won" className="flex flex-wrap justify-center gap-1.5">
      {tally
        .map((line, place) => ({ ...line, place }))
        .sort((one, other) => other.won - one.won || one.name.localeCompare(other.name))
        .map(({ name, won, played, place }) => (
          <li key={place} className="flex max-w-full gap-1.5 rounded-full bg-raised px-3 py-0.5">
            <bdi className="truncate">{name}</bdi>{' '}
            <span className="shrink-0">
              won <b>{won}</b> of {played}
            </span>
          </li>
        ))}
    </ul>
  );
}
