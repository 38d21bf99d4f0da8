import type { Advice } from '@42/engine/ai';
import { ALL_POINTS, capital, percent } from '@42/engine/internal';
import { DominoTile } from '../../table/domino.tsx';
import { declarationInWords, listed, moveInWords } from '../../table/words/terms.ts';
import { Unbroken } from '../../ui/unbroken.tsx';

interface Row {
  readonly name: string;
  readonly chance: number;
}

/** Bids with much the same chance share a row: "32 to 35". The row of the advised bid shows that bid's own chance. */
function bidRows(chances: Advice['chances'], advised: number | undefined): Row[] {
  const SAME = 0.03;
  const runs: Advice['chances'][number][][] = [];
  for (const each of chances) {
    const run = runs.at(-1);
    if (run?.[0] && run[0].chance - each.chance < SAME && each.amount <= ALL_POINTS) run.push(each);
    else runs.push([each]);
  }
  return runs.map((run) => ({
    name: [...new Set([run[0]?.amount, run.at(-1)?.amount])].join(' to '),
    chance: (run.find(({ amount }) => amount === advised) ?? run[0])?.chance ?? 0,
  }));
}

function Chances({ title, rows }: { title: string; rows: readonly Row[] }) {
  return (
    <section aria-label={title}>
      <h3 className="font-display text-xl">{title}</h3>
      {rows.map(({ name, chance }) => (
        <div key={name} className="grid grid-cols-[minmax(0,2fr)_minmax(0,2fr)_3em] items-center gap-2">
          {name}
          <progress aria-label={name} value={chance} className="progress" />
          <b className="text-right tabular-nums">{percent(chance)}</b>
        </div>
      ))}
    </section>
  );
}

export function AdviceAnswer({ advice: { move, reason, trumps, chances, offs } }: { advice: Advice }) {
  const best = trumps[0] && declarationInWords(trumps[0].declaration);
  const amount = move.type === 'bid' && !move.special ? move.amount : undefined;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div role="status">
        <h2 className="font-display text-3xl">{capital(moveInWords(move))}</h2>
        <p>{reason}</p>
      </div>
      {best && (
        <>
          <Chances
            title={`Best trumps, at ${amount ?? 'the least bid'}`}
            rows={trumps.map(({ declaration, chance }) => ({ name: declarationInWords(declaration), chance }))}
          />
          <Chances title={`Chance at each bid, with ${best.toLowerCase()}`} rows={bidRows(chances, amount)} />
        </>
      )}
      {offs.length > 0 && (
        <section aria-label="Your offs" className="grid grid-cols-1 gap-2">
          <h3 className="font-display text-xl">Your offs</h3>
          <p className="text-muted text-sm">An off is not a trump, and can be beaten in its own suit.</p>
          {offs.map(({ domino, risks, count }) => (
            <p key={domino} className="flex items-center gap-3">
              <DominoTile domino={domino} flat size={30} className="shrink-0" />
              <span>
                <Unbroken>
                  {count ? `Puts ${count} count at risk: the ${listed(risks)}.` : 'Puts no count at risk.'}
                </Unbroken>
              </span>
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
