import type { FormatChoice, FullChoice } from '@42/tournament';
import { HouseRules } from '../../../play/setup/house-rules.tsx';
import { counted } from '../../../table/words/terms.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { NumberField } from './number-field.tsx';

const optionsOf = <Value extends string | number>(...pairs: [Value, string][]) =>
  pairs.map(([value, label]) => ({ value, label }));

const RANKINGS = {
  wins: ['wins', 'marksFor', 'marksAgainst'],
  marksFor: ['marksFor', 'wins', 'marksAgainst'],
  margin: ['margin', 'wins', 'marksFor'],
} as const;

interface ChoicesProps {
  format: FullChoice;
  onChange: (changes: Partial<FormatChoice>) => void;
}

function Qualifying({ format: { qualifying, bracket, ranking, marksToWin, bye }, onChange }: ChoicesProps) {
  return (
    <>
      <Checkbox
        label="Qualifying rounds"
        checked={!!qualifying}
        onChange={(isOn) =>
          onChange(
            isOn ? { qualifying: { rounds: 4 } } : { qualifying: null, bracket: bracket && { lives: bracket.lives } },
          )
        }
      />
      {qualifying && (
        <>
          <NumberField
            label="Teams in a group"
            blank="One pool"
            value={qualifying.groupSize}
            onChange={(groupSize) => onChange({ qualifying: { ...qualifying, groupSize } })}
          />
          <Segmented
            label="Rank first by"
            options={optionsOf<keyof typeof RANKINGS>(['wins', 'Wins'], ['marksFor', 'Marks'], ['margin', 'Margin'])}
            value={ranking[0] === 'marksAgainst' || ranking[0] === 'gamesWon' ? undefined : ranking[0]}
            onChange={(first) => onChange({ ranking: RANKINGS[first] })}
          />
          <NumberField
            label={`A bye is won ${marksToWin} to`}
            value={bye[1]}
            onChange={(marks = 0) => onChange({ bye: [marksToWin, marks] })}
          />
        </>
      )}
    </>
  );
}

/** For teams that stay together, in one day or over a league's season. */
function TeamChoices({ format: { qualifying, league, bracket, bestOf, marksToWin, forfeit }, onChange }: ChoicesProps) {
  const setLives = (lives: 0 | 1 | 2) =>
    onChange({ bracket: lives ? { ...(league && { size: 4 }), ...bracket, lives } : null });
  return (
    <>
      <NumberField
        label={`A forfeit is won ${marksToWin} to`}
        value={forfeit[1]}
        onChange={(marks = 0) => onChange({ forfeit: [marksToWin, marks] })}
      />
      <Segmented
        label={league ? 'Play-off' : 'Bracket'}
        options={optionsOf<0 | 1 | 2>([0, 'None'], [1, 'One life'], [2, 'Two lives'])}
        value={bracket?.lives ?? 0}
        onChange={setLives}
      />
      {league && bracket && (
        <NumberField
          label="Teams that play off"
          blank="All"
          value={bracket.size}
          onChange={(size) => onChange({ bracket: { ...bracket, size } })}
        />
      )}
      {(bracket || league) && (
        <Segmented
          label={league ? 'A match' : 'A match in the bracket'}
          options={optionsOf<1 | 3>([1, 'One game'], [3, 'Best of three'])}
          value={bestOf}
          onChange={(games) => onChange({ bestOf: games })}
        />
      )}
      {bracket && (qualifying || league) && (
        <Checkbox
          label="Consolation bracket"
          hint="For the teams that do not go on."
          checked={!!bracket.consolation}
          onChange={(consolation) => onChange({ bracket: { ...bracket, consolation } })}
        />
      )}
    </>
  );
}

function GameChoices({ format: { qualifying, league, mixer, capsMarks, marksToWin }, onChange }: ChoicesProps) {
  return (
    <>
      <Segmented
        label="Marks to win a game"
        options={optionsOf([1, '1'], [3, '3'], [5, '5'], [7, '7'])}
        value={marksToWin}
        onChange={(marks) => onChange({ marksToWin: marks, bye: undefined, forfeit: undefined })}
      />
      {(qualifying || league || mixer) && (
        <Checkbox
          label={`Count at most ${counted(marksToWin, 'mark')} a game`}
          checked={capsMarks}
          onChange={(isOn) => onChange({ capsMarks: isOn })}
        />
      )}
    </>
  );
}

/** How long a round may take in a hall, or a move and a wait online. A league has none of these limits. */
function TimeChoices({
  format: { venue, duplicate, mixer, minutes, turnSeconds, waitMinutes, noShow },
  onChange,
}: ChoicesProps) {
  if (venue === 'hall') {
    return (
      <NumberField
        label="Minutes a round"
        blank="No limit"
        value={minutes}
        onChange={(limit) => onChange({ minutes: limit ?? null })}
      />
    );
  }
  return (
    <>
      <NumberField
        label="Seconds a move"
        value={turnSeconds}
        onChange={(seconds) => onChange({ turnSeconds: seconds })}
      />
      <NumberField
        label="Minutes that a table waits for its players"
        value={waitMinutes}
        onChange={(wait) => onChange({ waitMinutes: wait })}
      />
      {!duplicate && !mixer && (
        <Segmented
          label="After that wait"
          options={optionsOf<FullChoice['noShow']>(['forfeit', 'Forfeit'], ['bot', 'A bot plays'])}
          value={noShow}
          onChange={(way) => onChange({ noShow: way })}
        />
      )}
    </>
  );
}

export function MoreChoices(props: ChoicesProps) {
  const { format, onChange } = props;
  const { venue, duplicate, league, mixer, rules } = format;
  return (
    <details className="rounded-xl bg-raised px-3">
      <summary className="min-h-11 cursor-pointer content-center font-display text-lg">More</summary>
      <div className="grid grid-cols-1 gap-3 pb-3">
        {!duplicate && !league && !mixer && <Qualifying {...props} />}
        {!duplicate && !mixer && <TeamChoices {...props} />}
        {!duplicate && <GameChoices {...props} />}
        {!league && <TimeChoices {...props} />}
        {mixer && venue === 'online' && (
          <Checkbox
            label="Bots fill a table"
            hint="Those who would sit out play with bots instead."
            checked={!!mixer.botsFill}
            onChange={(botsFill) => onChange({ mixer: { ...mixer, botsFill } })}
          />
        )}
        <Segmented
          label="Table rules"
          options={optionsOf<'classic' | 'tournament' | 'family'>(
            ['tournament', 'Tournament'],
            ['classic', 'Classic'],
            ['family', 'Family'],
          )}
          value={rules.preset ?? 'classic'}
          onChange={(preset) => onChange({ rules: { preset } })}
        />
        <HouseRules choice={rules} onChange={(changed) => onChange({ rules: changed })} />
      </div>
    </details>
  );
}
