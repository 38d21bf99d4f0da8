import { DECLARATIONS, SEATS, type Seat } from '@42/engine';
import { capital, DIFFERENCES } from '@42/engine/internal';
import { declarationInWords } from '../../../table/words/terms.ts';
import { SelectField } from '../../../ui/select.tsx';
import { allowsBid, bidOf, type EnteredHand, isForPartner } from './entered-hand.ts';

const BIDS = [...Array.from({ length: 13 }, (_, above) => String(30 + above)), '84', '126', '168', 'splash', 'plunge'];

const LEADERS = [
  { value: 'partner', label: 'Partner' },
  { value: 'bidder', label: 'The bidder' },
] as const;

const named = <Value extends string>(values: readonly Value[], nameOf: (value: Value) => string) =>
  values.map((value) => ({ value, label: nameOf(value) }));

/** The bidder, bid and trump. They can be changed after the taps, since each domino's owner is worked out afresh. */
export function ContractFields({ entry, onChange }: { entry: EnteredHand; onChange: (entry: EnteredHand) => void }) {
  const bids = BIDS.filter((bid) => allowsBid(entry.declaration, bid));
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <SelectField
        label="Bidder"
        options={named<Seat>(SEATS, capital)}
        value={entry.bidder}
        onChange={(bidder) => onChange({ ...entry, bidder })}
      />
      <SelectField
        label="Bid"
        options={named(bids, capital)}
        value={bidOf(entry)}
        onChange={(bid) => onChange({ ...entry, bid })}
      />
      <SelectField
        label="Trump"
        options={named(DECLARATIONS, declarationInWords)}
        value={entry.declaration}
        onChange={(declaration) => onChange({ ...entry, declaration })}
      />
      {isForPartner(entry.bid) && !DIFFERENCES[entry.declaration].nello && (
        <SelectField
          label="First lead"
          options={LEADERS}
          value={entry.bidderLeads ? 'bidder' : 'partner'}
          onChange={(leader) => onChange({ ...entry, bidderLeads: leader === 'bidder' })}
        />
      )}
    </div>
  );
}
