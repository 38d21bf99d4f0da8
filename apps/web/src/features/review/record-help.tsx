import { Unbroken } from '../../ui/unbroken.tsx';

const LINES = [
  ['N 66 65 64 61 55 33 10', 'Each hand as dealt. Leave these out if you have all seven tricks.'],
  ['contract N 34', 'The winning bid. Or every call: bids E pass 30 pass 34'],
  ['trump sixes', 'Any suit, doubles, follow me or nello.'],
  ['trick 66 63 62 60', 'A line for each trick, the lead first. 64, 6-4 and 6/4 all do.'],
];

export function RecordHelp() {
  return (
    <dl aria-label="How to write a hand" className="grid grid-cols-1 gap-x-3 text-sm leading-snug">
      {LINES.map(([example, meaning]) => (
        <div key={example} className="py-0.5">
          <dt className="mr-2 inline rounded bg-raised px-1 font-mono">{example}</dt>
          <dd className="inline text-muted">
            <Unbroken>{meaning}</Unbroken>
          </dd>
        </div>
      ))}
    </dl>
  );
}
