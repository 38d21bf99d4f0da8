import { type RuleChoice, settingsFor } from '@42/room';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Segmented } from '../../ui/segmented.tsx';

const options = <Value extends string>(labels: Record<Value, string>) =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));

const SCORING = options({ marks: 'Marks', points: 'Points to 250' });
const ALL_PASS = options({ forced: 'Shaker must bid', reshake: 'Reshake' });
const HAND_ENDS = options({ 'after-seven': 'After 7 tricks', 'when-set': 'When set', 'when-decided': 'Made or set' });
const NELLO = options({ off: 'Off', open: 'Open', 'forced-shaker': 'Forced shaker only' });
const DOUBLES = { suit: 'as their own suit', high: 'high', low: 'low' };

const VARIANTS = [
  ['sevens', 'Sevens', 'Everyone plays the domino nearest seven.'],
  ['splash', 'Splash', 'Three doubles, two marks, and partner names trump.'],
  ['plunge', 'Plunge', 'Four doubles, four marks, and partner names trump.'],
] as const;

const AIDS = [
  ['hints', 'Hints'],
  ['teamChat', 'Team chat during a hand'],
  ['lookBack', 'Looking back at earlier tricks'],
] as const;

const toggled = <Item,>(items: readonly Item[], item: Item, isOn: boolean) =>
  isOn ? [...items, item] : items.filter((other) => other !== item);

/** Single rules, as changes to the chosen preset. */
export function HouseRules({ choice, onChange }: { choice: RuleChoice; onChange: (choice: RuleChoice) => void }) {
  const { rules: usual, hints, teamChat, lookBack } = settingsFor({ preset: choice.preset });
  const now = { ...usual, hints, teamChat, lookBack, ...choice, marksToWin: 0 };
  const hasVariant = (rules: typeof now) => rules.nello !== 'off' || rules.sevens || rules.splash || rules.plunge;

  function change(changes: RuleChoice) {
    const needsMarks = hasVariant({ ...now, ...changes });
    onChange({ ...choice, ...changes, ...(needsMarks && { markBids: true }) });
  }

  return (
    <details className="rounded-xl border border-line px-3">
      <summary className="cursor-pointer rounded-lg py-2.5 font-semibold">House rules</summary>
      <div className="grid gap-2 pb-3">
        <Segmented label="Scoring" options={SCORING} value={now.scoring} onChange={(scoring) => change({ scoring })} />
        <Segmented
          label="If everyone passes"
          options={ALL_PASS}
          value={now.allPass}
          onChange={(allPass) => change({ allPass })}
        />
        <Segmented
          label="A hand ends"
          options={HAND_ENDS}
          value={now.handEnds}
          onChange={(handEnds) => change({ handEnds })}
        />
        <Segmented label="Nello" options={NELLO} value={now.nello} onChange={(nello) => change({ nello })} />
        <div>
          {now.nello !== 'off' &&
            (['suit', 'high', 'low'] as const).map((way) => (
              <Checkbox
                key={way}
                label={`Nello with doubles ${DOUBLES[way]}`}
                checked={now.nelloDoubles.includes(way)}
                onChange={(isOn) => change({ nelloDoubles: toggled(now.nelloDoubles, way, isOn) })}
              />
            ))}
          {VARIANTS.map(([name, label, hint]) => (
            <Checkbox
              key={name}
              {...{ label, hint }}
              checked={now[name]}
              onChange={(isOn) => change({ [name]: isOn })}
            />
          ))}
          <Checkbox
            label="Mark bids"
            hint="84 and more. Nello, sevens, splash and plunge need them."
            checked={now.markBids}
            disabled={hasVariant(now)}
            onChange={(markBids) => change({ markBids })}
          />
          {(['low', 'suit'] as const).map((way) => (
            <Checkbox
              key={way}
              label={`No Trump with doubles ${DOUBLES[way]}`}
              checked={now.followMeDoubles.includes(way)}
              onChange={(isOn) => change({ followMeDoubles: toggled(now.followMeDoubles, way, isOn) })}
            />
          ))}
          {AIDS.map(([name, label]) => (
            <Checkbox key={name} label={label} checked={now[name]} onChange={(isOn) => change({ [name]: isOn })} />
          ))}
        </div>
      </div>
    </details>
  );
}
