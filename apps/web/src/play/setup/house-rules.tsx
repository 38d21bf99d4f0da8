import { needsMarkBids } from '@42/engine/internal';
import { type RoomSettings, type RuleChoice, settingsFor } from '@42/room';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Segmented } from '../../ui/segmented.tsx';

type Rules = RoomSettings['rules'];

/** The rules that are one choice among a few: each one's label, and the words for its values. */
const CHOICES = {
  allPass: ['If everyone passes', { forced: 'Shaker must bid', reshake: 'Reshake' }],
  forcedBid: ['A forced bid starts at', { 30: '30', 31: '31' }],
  handEnds: ['A hand ends', { 'after-seven': 'After 7 tricks', 'when-set': 'When set', 'when-decided': 'Made or set' }],
  nello: ['Nello', { off: 'Off', open: 'Open', 'forced-shaker': 'Forced shaker only' }],
  nelloDoubleOrder: ['Highest double in their own suit', { 'sixes-high': '6-6', 'blanks-high': '0-0' }],
  sevensTies: ['A tie in sevens goes to', { 'first-played': 'First played', bidders: 'The bidders' }],
  variantMarks: ['Least bid for nello or sevens', { 1: '42', 2: '84' }],
  splashMarks: ['A splash is for', { 2: '2 marks', 3: '3 marks' }],
  plungeMarks: ['A plunge is for', { 2: '2 marks', 3: '3 marks', 4: '4 marks' }],
  partnerCalls: ['After a splash or plunge, partner calls', { trump: 'Trump', any: 'Nello or sevens too' }],
  plungeLead: ['Who leads to a splash or plunge', { partner: 'Partner', bidder: 'The bidder' }],
  markSteps: ['Bids over 84', { one: 'A mark at a time', double: 'Only 168' }],
} as const satisfies { [Name in keyof Rules]?: [string, Record<Rules[Name] & (string | number), string>] };

const DOUBLES = { suit: 'as their own suit', high: 'high', low: 'low' };

const toggled = <Item,>(items: readonly Item[], item: Item, isOn: boolean) =>
  isOn ? [...items, item] : items.filter((other) => other !== item);

/** Single rules, as changes to the chosen preset. One that would have no effect is not shown. */
export function HouseRules({ choice, onChange }: { choice: RuleChoice; onChange: (choice: RuleChoice) => void }) {
  const { rules: usual, hints, teamChat, lookBack } = settingsFor({ preset: choice.preset });
  const now = { ...usual, hints, teamChat, lookBack, ...choice };
  const hasNello = now.nello !== 'off';
  const hasStakeOfThree = (now.splash && now.splashMarks === 3) || (now.plunge && now.plungeMarks === 3);

  function change(changes: RuleChoice) {
    const needsMarks = needsMarkBids({ ...now, ...changes });
    onChange({ ...choice, ...changes, ...(needsMarks && { markBids: true }) });
  }

  function oneOf(name: keyof typeof CHOICES) {
    const [label, words] = CHOICES[name];
    const options = Object.entries(words).map(([value, label]) => ({ value: Number(value) || value, label }));
    return <Segmented {...{ label, options }} value={now[name]} onChange={(value) => change({ [name]: value })} />;
  }

  const tick = (name: keyof typeof now, label: string, hint?: string) => (
    <Checkbox {...{ label, hint }} checked={!!now[name]} onChange={(isOn) => change({ [name]: isOn })} />
  );

  return (
    <Fold title="House rules">
      {oneOf('allPass')}
      {now.allPass === 'forced' && oneOf('forcedBid')}
      {oneOf('handEnds')}
      {oneOf('nello')}
      {hasNello &&
        (['suit', 'high', 'low'] as const).map((way) => (
          <Checkbox
            key={way}
            label={`Nello with doubles ${DOUBLES[way]}`}
            checked={now.nelloDoubles.includes(way)}
            onChange={(isOn) => change({ nelloDoubles: toggled(now.nelloDoubles, way, isOn) })}
          />
        ))}
      {hasNello && now.nelloDoubles.includes('suit') && oneOf('nelloDoubleOrder')}
      <Checkbox
        label="Sevens"
        hint="Everyone plays the domino nearest seven."
        checked={now.sevens}
        // A table that has not played sevens may still carry a rule for ties that nobody at it chose.
        onChange={(sevens) => change({ sevens, sevensTies: usual.sevensTies })}
      />
      {now.sevens && oneOf('sevensTies')}
      {(hasNello || now.sevens) && oneOf('variantMarks')}
      {tick('splash', 'Splash', 'With three doubles. Partner names trump.')}
      {now.splash && oneOf('splashMarks')}
      {tick('plunge', 'Plunge', 'With four doubles. Partner names trump.')}
      {now.plunge && oneOf('plungeMarks')}
      {(now.splash || now.plunge) && (now.nello === 'open' || now.sevens) && oneOf('partnerCalls')}
      {(now.splash || now.plunge) && oneOf('plungeLead')}
      <Checkbox
        label="Mark bids"
        hint="84 and more. Nello, sevens, splash and plunge need them."
        checked={now.markBids}
        disabled={needsMarkBids(now)}
        onChange={(markBids) => change({ markBids })}
      />
      {now.markBids && oneOf('markSteps')}
      {now.markSteps === 'double' && hasStakeOfThree && (
        <p className="text-muted text-sm">With no bid of 126, a stake of 3 marks is played for 4.</p>
      )}
      {(['low', 'suit'] as const).map((way) => (
        <Checkbox
          key={way}
          label={`No Trump with doubles ${DOUBLES[way]}`}
          checked={now.followMeDoubles.includes(way)}
          onChange={(isOn) => change({ followMeDoubles: toggled(now.followMeDoubles, way, isOn) })}
        />
      ))}
      {tick('hints', 'Hints')}
      {tick('teamChat', 'Team chat during a hand')}
      {tick('lookBack', 'Looking back at earlier tricks')}
    </Fold>
  );
}
