import { type Domino, formatMatch, type Play } from '@42/engine';
import { capital, HAND_SIZE } from '@42/engine/internal';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PageHeader } from '../../../play/page-header.tsx';
import { linkTo } from '../../../play/records/share-link.ts';
import { useDraft } from '../../../play/storage/drafts.ts';
import { STORAGE } from '../../../play/storage/keys.ts';
import { DominoTile } from '../../../table/domino.tsx';
import { DominoPicker } from '../../../table/domino-picker.tsx';
import { COMPASS } from '../../../table/sitters.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Unbroken } from '../../../ui/unbroken.tsx';
import { readRecord } from '../read-record.ts';
import { ContractFields } from './contract-fields.tsx';
import { BLANK_ENTRY, type EnteredHand, type EntryState, entryStateOf, recordOf, whyNotHeld } from './entered-hand.ts';

function promptFor({ stoppedAt }: EnteredHand, { tricks, hands, next }: EntryState): string {
  if (!next) return 'That is the whole hand.';
  if (stoppedAt !== undefined) return `Tap what ${capital(next)} still held: ${HAND_SIZE - hands[next].length} more.`;
  return `Trick ${tricks.length}: tap what ${capital(next)} ${tricks.at(-1)?.length ? 'played' : 'led'}.`;
}

function TrickRow({ plays }: { plays: readonly Play[] }) {
  return (
    <div className="grid min-h-12 grid-cols-4 justify-items-center text-sm leading-tight">
      {plays.map(({ seat, domino }) => (
        <div key={domino} className="grid justify-items-center">
          <DominoTile domino={domino} flat size={24} />
          {capital(seat)}
        </div>
      ))}
    </div>
  );
}

export default function EntryPage() {
  const [entry, setEntry] = useDraft(STORAGE.entryDraft, BLANK_ENTRY, entryStateOf);
  const [problem, setProblem] = useState<string>();
  const [isClearing, setClearing] = useState(false);
  const { taps, stoppedAt } = entry;
  const state = entryStateOf(entry);
  const { next } = state;
  const tricks = state.tricks.filter((plays) => plays.length > 0);

  function change(changed: EnteredHand) {
    setProblem(undefined);
    setEntry(changed);
  }

  function tap(domino: Domino) {
    const why = next && whyNotHeld(entry, state, next, domino);
    if (why) setProblem(why);
    else if (next) change({ ...entry, taps: [...taps, domino] });
  }

  const undo = () =>
    change(stoppedAt === taps.length ? { ...entry, stoppedAt: undefined } : { ...entry, taps: taps.slice(0, -1) });

  function clear() {
    change(BLANK_ENTRY);
    setClearing(false);
  }

  function review() {
    const { match, reason } = readRecord(recordOf(entry, state));
    if (match) navigate(linkTo({ record: formatMatch(match), players: COMPASS, bottom: entry.bidder }));
    else setProblem(`This hand cannot have been played so: ${reason}.`);
  }

  return (
    <>
      <PageHeader title="Enter a Hand" />
      <main className="mx-auto grid max-w-xl grid-cols-1 gap-3 px-2 pb-8">
        <Panel className="p-3!">
          <ContractFields entry={entry} onChange={change} />
          <p className="mt-1 text-muted text-sm">Play goes North, East, South, West. North and South are partners.</p>
        </Panel>
        <Panel className="grid grid-cols-1 gap-1 p-2!">
          <div className="flex min-h-12 items-center justify-between gap-2">
            <p role="status" className="font-display text-lg leading-tight">
              {promptFor(entry, state)}
            </p>
            <Button variant="secondary" size="sm" className="shrink-0" disabled={taps.length === 0} onClick={undo}>
              <Undo2 /> Undo
            </Button>
          </div>
          <TrickRow plays={tricks.at(-1) ?? []} />
          {next ? <DominoPicker picked={taps} onPick={tap} /> : <Button onClick={review}>Review This Hand</Button>}
          {problem && (
            <p role="alert" className="paper sticky bottom-home-bar p-1 font-semibold text-danger">
              <Unbroken>{problem}</Unbroken>
            </p>
          )}
        </Panel>
        {taps.length > 0 && (
          <Panel title="Tricks So Far" className="grid grid-cols-1 gap-2 p-3!">
            {tricks.map((plays) => (
              <TrickRow key={plays[0]?.domino} plays={plays} />
            ))}
            {next && stoppedAt === undefined && (
              <Button variant="secondary" onClick={() => change({ ...entry, stoppedAt: taps.length })}>
                The Hand Stopped Here
              </Button>
            )}
            <Button variant="secondary" onClick={() => setClearing(true)}>
              Start Another Hand
            </Button>
          </Panel>
        )}
      </main>
      <ConfirmDialog
        open={isClearing}
        title="Start another hand?"
        description="The dominoes that you have tapped in will be cleared."
        no="Keep Them"
        yes="Clear Them"
        onNo={() => setClearing(false)}
        onYes={clear}
      />
    </>
  );
}
