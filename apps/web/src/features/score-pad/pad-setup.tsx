import { seatAfter, teamOf } from '@42/engine';
import { clip, LIMITS } from '@42/protocol';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { Pad } from './pad.ts';

const SCORING = [
  { value: 'marks', label: 'Marks' },
  { value: 'points', label: 'Points to 250' },
] as const;

export function PadSetup({ pad, onChange, onClose }: { pad: Pad; onChange: (pad: Pad) => void; onClose: () => void }) {
  const isBegun = pad.hands.length > 0;
  return (
    <Dialog title="Names and Scoring" onClose={onClose} footer={<Button onClick={onClose}>Done</Button>}>
      <div className="grid grid-cols-2 gap-3">
        <Segmented
          label={isBegun ? 'Scoring, which is fixed until a new game' : 'Scoring'}
          className="col-span-2"
          options={SCORING}
          disabled={isBegun}
          value={pad.scoring}
          onChange={(scoring) => onChange({ ...pad, scoring })}
        />
        {(['north', 'east'] as const).map((first, side) => (
          <div key={first} className="grid grid-cols-1 gap-2">
            <TextField
              label={`Team ${side + 1}`}
              value={pad.teams[teamOf(first)]}
              onChange={({ target }) =>
                onChange({ ...pad, teams: { ...pad.teams, [teamOf(first)]: clip(target.value, LIMITS.title) } })
              }
            />
            {[first, seatAfter(first, 2)].map((seat, place) => (
              <TextField
                key={seat}
                label={`Shakes ${['1st', '2nd', '3rd', '4th'][2 * place + side]}`}
                value={pad.players[seat]}
                onChange={({ target }) =>
                  onChange({ ...pad, players: { ...pad.players, [seat]: clip(target.value, LIMITS.fullName) } })
                }
              />
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
