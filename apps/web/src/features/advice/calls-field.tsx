import { capital, markLadder } from '@42/engine/internal';
import { SelectField } from '../../ui/select.tsx';
import { type AdviceForm, rulesOf } from './question.ts';

/** The other players, in the order that they call when the asker calls last. */
const CALLERS = ['On your left', 'Partner', 'On your right'];

const PLACES = ['First', 'Second', 'Third', 'Last'].map((label, before) => ({ value: String(before), label }));

const TABLES = [
  { value: 'classic', label: 'Classic' },
  { value: 'tournament', label: 'Tournament' },
  { value: 'family', label: 'Family' },
  { value: 'own', label: 'My last set-up' },
] as const;

const POINT_BIDS = Array.from({ length: 13 }, (_, above) => String(30 + above));

export function CallsField({ question, onChange }: { question: AdviceForm; onChange: (question: AdviceForm) => void }) {
  const { calls, table } = question;
  const rules = rulesOf(question);
  const markBids = rules.markBids ? markLadder(rules).slice(0, CALLERS.length).map(String) : [];
  const more = [...markBids, rules.splash && 'splash', rules.plunge && 'plunge'];
  const options = [...new Set(['pass', ...POINT_BIDS, ...more, ...calls])].flatMap((value) =>
    value ? [{ value, label: capital(value) }] : [],
  );
  // When the asker changes seat, the calls just before theirs stay with the same callers.
  const sitAfter = (count: number) => [...Array(count).fill('pass'), ...calls].slice(calls.length);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-2 *:grow">
        <SelectField
          label="You bid"
          options={PLACES}
          value={String(calls.length)}
          onChange={(before) => onChange({ ...question, calls: sitAfter(Number(before)) })}
        />
        <SelectField
          label="Rules"
          options={TABLES}
          value={table}
          onChange={(chosen) => onChange({ ...question, table: chosen })}
        />
      </div>
      <div className="flex flex-wrap items-end gap-2 *:grow">
        {CALLERS.slice(CALLERS.length - calls.length).map((caller, place) => (
          <SelectField
            key={caller}
            label={caller}
            options={options}
            value={calls[place] ?? 'pass'}
            onChange={(call) => onChange({ ...question, calls: calls.with(place, call) })}
          />
        ))}
      </div>
    </div>
  );
}
