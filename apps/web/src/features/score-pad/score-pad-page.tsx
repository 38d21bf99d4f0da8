import { SEATS, seatAfter, teamOf } from '@42/engine';
import clsx from 'clsx';
import { Pencil, RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearch } from 'wouter';
import { PageHeader } from '../../play/page-header.tsx';
import { PencilMarks } from '../../table/marks.tsx';
import { TEAM_FILL, TEAMS } from '../../table/sitters.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { Panel } from '../../ui/panel.tsx';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { useWakeLock } from '../../ui/use-wake-lock.ts';
import { amountInWords, BidForm, ResultForm } from './hand-form.tsx';
import { keepPad, type Pad, padFor, scoreOn, undone } from './pad.ts';
import { PadSetup } from './pad-setup.tsx';

const shakerOn = ({ players, teams, shaker }: Pad) =>
  players[shaker].trim() || `${teams[teamOf(shaker)]}, ${SEATS.indexOf(shaker) < 2 ? 'first' : 'second'} player`;

function HandsPlayed({ pad }: { pad: Pad }) {
  const lines = pad.hands.map(({ bidder, amount }, index) => {
    const { score } = scoreOn({ ...pad, hands: pad.hands.slice(0, index + 1) });
    return { number: index + 1, bid: `${pad.teams[teamOf(bidder)]} bid ${amountInWords(amount)}`, score };
  });
  return (
    <Panel title="Hands" className="col-span-full">
      <ol className="divide-y divide-line">
        {lines.toReversed().map(({ number, bid, score }) => (
          <li key={number} className="flex justify-between gap-3 py-1">
            <span className="wrap-anywhere">
              {number}. {bid}
            </span>
            <b className="whitespace-nowrap">{TEAMS.map((team) => score[team]).join('–')}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function ScorePad({ link }: { link: URLSearchParams }) {
  const [{ pad, isKept }, setPad] = useState(() => ({ pad: padFor(link), isKept: true }));
  const [dialog, setDialog] = useState<'setup' | 'new'>();
  const { score, scoreToWin, winner } = scoreOn(pad);
  const back = link.get('back');
  const close = () => setDialog(undefined);
  const write = (next: Pad) => setPad({ pad: next, isKept: keepPad(link, next) });

  function step(next: Pad) {
    guardAgainstSlip();
    write(next);
    close();
  }

  return (
    <main className="mx-auto grid w-full max-w-lg grid-cols-1 gap-3 px-3 pb-8 short:max-w-4xl short:grid-cols-[2fr_3fr] short:*:min-w-0">
      <div className="grid grid-cols-2 gap-2">
        {TEAMS.map((team) => (
          <section
            key={team}
            aria-label={`Score: ${pad.teams[team]}`}
            className="paper flex flex-col overflow-clip rounded-2xl text-center"
          >
            <h2
              className={clsx(
                'wrap-anywhere grow content-center px-2 py-1 font-display text-white text-xl leading-tight',
                TEAM_FILL[team],
              )}
            >
              {pad.teams[team] || 'Team'}
            </h2>
            {pad.scoring === 'marks' && (
              <PencilMarks won={score[team]} toWin={scoreToWin} className="mx-3 mt-2 h-16!" />
            )}
            <p className="py-1 font-display">
              <b className="font-normal text-4xl">{score[team]}</b> {winner === team ? 'Won' : `of ${scoreToWin}`}
            </p>
          </section>
        ))}
      </div>
      <Panel className="grid grid-cols-1 gap-3 short:p-3">
        {winner ? (
          <p role="status" className="wrap-anywhere text-center font-display text-2xl">
            The game goes to {pad.teams[winner]}.
          </p>
        ) : pad.bid ? (
          <ResultForm pad={pad} bid={pad.bid} onChange={step} />
        ) : (
          <>
            <div className="flex items-center justify-between gap-2">
              <p className="wrap-anywhere leading-tight">
                Shake: <b>{shakerOn(pad)}</b>
              </p>
              <Button
                variant="secondary"
                size="sm"
                className="shrink-0"
                onClick={() => write({ ...pad, shaker: seatAfter(pad.shaker) })}
              >
                Next
              </Button>
            </div>
            <BidForm pad={pad} onChange={step} />
          </>
        )}
        {back?.startsWith('/tournaments/') && (
          <Link
            href={`${back}&marks=${TEAMS.map((team) => score[team]).join('-')}`}
            className={buttonClass({ variant: winner ? 'primary' : 'secondary' })}
          >
            Send the Score
          </Link>
        )}
        <FormError>{!isKept && 'This browser will not keep the pad, so do not reload the page.'}</FormError>
      </Panel>
      <div className="col-span-full flex flex-wrap gap-2 *:grow">
        <Button
          variant="secondary"
          size="sm"
          disabled={!pad.bid && pad.hands.length === 0}
          onClick={() => step(undone(pad))}
        >
          <Undo2 /> Undo
        </Button>
        {!back && (
          <Button variant="secondary" size="sm" onClick={() => setDialog('setup')}>
            <Pencil /> Names and Scoring
          </Button>
        )}
        <Button variant="secondary" size="sm" disabled={pad.hands.length === 0} onClick={() => setDialog('new')}>
          <RotateCcw /> New Game
        </Button>
      </div>
      {pad.hands.length > 0 && <HandsPlayed pad={pad} />}
      {dialog === 'setup' && <PadSetup pad={pad} onChange={write} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'new'}
        title="Start a new game?"
        description="This score is erased. The names stay."
        no="Keep It"
        yes="Erase It"
        variant="danger"
        onNo={close}
        onYes={() => step({ ...pad, hands: [], bid: null })}
      />
    </main>
  );
}

/** For real dominoes. It needs no network. */
export default function ScorePadPage() {
  const search = useSearch();
  useWakeLock();
  return (
    <>
      <PageHeader title="Score Pad" />
      <ScorePad key={search} link={new URLSearchParams(location.search)} />
    </>
  );
}
