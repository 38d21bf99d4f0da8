import { type Seat, teamOf } from '@42/engine';
import { ALL_POINTS, LOWEST_BID } from '@42/engine/internal';
import { type FormEvent, useId, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { type Pad, withHand } from './pad.ts';

const AMOUNTS = [
  ...Array.from({ length: ALL_POINTS - LOWEST_BID }, (_, index) => LOWEST_BID + index),
  ...Array.from({ length: 7 }, (_, index) => (index + 1) * ALL_POINTS),
];

export const amountInWords = (amount: number): string =>
  amount > ALL_POINTS ? `${amount / ALL_POINTS} marks` : String(amount);

interface FormProps {
  pad: Pad;
  onChange: (pad: Pad) => void;
}

export function BidForm({ pad, onChange }: FormProps) {
  const [amount, setAmount] = useState<number>(LOWEST_BID);
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-2">
      <label htmlFor={id} className="flex items-center justify-between gap-3 font-display text-xl">
        The winning bid
        <Select
          id={id}
          className="min-w-24 text-xl"
          value={amount}
          onChange={({ target }) => setAmount(Number(target.value))}
        >
          {AMOUNTS.map((each) => (
            <option key={each} value={each}>
              {amountInWords(each)}
            </option>
          ))}
        </Select>
      </label>
      <div className="grid grid-cols-2 gap-2">
        {(['north', 'east'] satisfies Seat[]).map((bidder) => (
          <Button
            key={bidder}
            size="lg"
            className="wrap-anywhere px-2!"
            onClick={() => onChange({ ...pad, bid: { bidder, amount } })}
          >
            {pad.teams[teamOf(bidder)]}: bid {amountInWords(amount)}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function ResultForm({ pad, bid, onChange }: FormProps & { bid: NonNullable<Pad['bid']> }) {
  const [typed, setTyped] = useState('');
  const bidders = pad.teams[teamOf(bid.bidder)];
  const points = Number(typed);
  const isPossible = /^\s*\d+\s*$/.test(typed) && points <= ALL_POINTS;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (isPossible) onChange(withHand(pad, points));
  }

  return (
    <form className="grid grid-cols-2 gap-2" onSubmit={submit}>
      <p role="status" className="wrap-anywhere col-span-2 text-center font-display text-2xl leading-tight">
        {bidders} bid {amountInWords(bid.amount)}
      </p>
      {pad.scoring === 'points' && bid.amount < ALL_POINTS ? (
        <>
          <TextField
            label="Points that the bidders took"
            className="col-span-2"
            inputMode="numeric"
            error={typed.trim() && !isPossible && `A hand has from 0 to ${ALL_POINTS} points.`}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" size="lg" className="col-span-2" disabled={!isPossible}>
            Score the Hand
          </Button>
        </>
      ) : (
        <>
          <Button size="lg" onClick={() => onChange(withHand(pad, ALL_POINTS))}>
            Made
          </Button>
          <Button size="lg" variant="danger" onClick={() => onChange(withHand(pad, 0))}>
            Set
          </Button>
        </>
      )}
    </form>
  );
}
