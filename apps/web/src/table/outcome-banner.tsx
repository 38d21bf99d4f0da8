import type { View } from '@42/engine';
import clsx from 'clsx';

/** Flies over a hand that is decided but still being played out. */
export function OutcomeBanner({ view: { outcome, contract, phase } }: { view: View }) {
  if (!outcome || !contract) return null;
  const news = outcome === 'set' ? `The bid of ${contract.amount} is lost.` : `The bid of ${contract.amount} is safe.`;
  return (
    <p className={clsx('outcome', outcome === 'set' ? 'bg-[#8f1d18]' : 'bg-[#0d3320]')}>
      <b className="font-display font-normal text-[1.2em]">{outcome === 'set' ? 'Set' : 'Made'}</b> {news}
      {phase === 'playing' && ' Play it out.'}
    </p>
  );
}
