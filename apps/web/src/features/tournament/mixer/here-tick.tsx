import type { TournamentTeam } from '@42/tournament';
import { useState } from 'react';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { useDirectorChange } from '../desk.tsx';

/** The director's tick for a player who has come. It shows at once, so that a list can be ticked as fast as it is read. */
export function HereTick({ player: { id, name, isGone } }: { player: TournamentTeam }) {
  const [wanted, setWanted] = useState<boolean>();
  const { make, isPending } = useDirectorChange();
  if (wanted === !isGone && !isPending) setWanted(undefined);

  function tick(isHere: boolean) {
    setWanted(isHere);
    make({ type: 'set-gone', team: id, isGone: !isHere }, { onError: () => setWanted(undefined) });
  }
  return <Checkbox className="wrap-anywhere grow" label={name} checked={wanted ?? !isGone} onChange={tick} />;
}
