import { DECLARATIONS, type Declaration, SEATS, type Seat } from '@42/engine';
import { capital, declarationInWords } from '../../../table/words/terms.ts';
import { SelectField } from '../../../ui/select.tsx';
import { type EnteredHand, isForPartner, isVariant } from './entered-hand.ts';

const BIDS = [...Array.from({ length: 13 }, (_, above) => String(30 + above)), '84', '126', '168', 'splash', 'plunge'];
const MIN_FOR_VARIANT = 42;

const LEADERS = [
  { value: 'partner', label: 'Partner' },
  { value: 'bidder', label: 'The bidder' },
] as const;

const named = <Value extends string>(values: readonly Value[], nameOf: (value: Value) => string) =>
  values.map((value) => ({ value, label: nameOf(value) }));

/** The bidder, bid and trump. They can be changed after the taps, since each domino's owner is worked out afresh. */
export function ContractFields({ entry, onChange }: { entry: EnteredHand; onChange: (entry: EnteredHand) => void }) {
  const allowsVariant = (bid: string) => isForPartner(bid) || Number(bid) >= MIN_FOR_VARIANT;
  const bids = isVariant(entry.declaration) ? BIDS.filter(allowsVariant) : BIDS;

  function declare(declaration: Declaration) {
    const bid = isVariant(declaration) && !allowsVariant(entry.bid) ? String(MIN_FOR_VARIANT) : entry.bid;
    onChange({ ...entry, declaration, bid });
  }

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
        value={entry.bid}
        onChange={(bid) => onChange({ ...entry, bid })}
      />
      <SelectField
        label="Trump"
        options={named(DECLARATIONS, declarationInWords)}
        value={entry.declaration}
        onChange={declare}
      />
      {isForPartner(entry.bid) && !entry.declaration.startsWith('nello') && (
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
