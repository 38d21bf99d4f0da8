import type { Contract } from '@42/engine';
import { handWinner } from '@42/engine/internal';
import { type ReactNode, useState } from 'react';
import { nameOf, ownSeat } from '../../table/sitters.ts';
import { listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useMayInterrupt } from '../../ui/open-dialogs.ts';
import { ReviewLink } from '../records/review-link.tsx';
import type { Ask } from './commands.ts';
import { DealtHands, DominoRow } from './dealt-hands.tsx';
import { isDuplicateTable, prizeAt, wayBackFrom } from './event-words.ts';
import { ResultScores } from './result-scores.tsx';
import { handInWords, type Prize, winnersInWords } from './result-words.ts';
import { namesOf, otherPeople, playersAt, type StartedRoom } from './seating.ts';
import { Stragglers } from './stragglers.tsx';
import { Tally } from './tally.tsx';

const TITLES: Readonly<Record<Prize, string>> = {
  hand: 'Hand Complete!',
  game: 'Game Complete!',
  match: 'Match Complete!',
};

interface ResultProps {
  room: StartedRoom;
  contract: Contract;
  ask: Ask;
  onHome: () => void;
  onWaitingRoom?: () => void;
  extra: ReactNode;
  /** The table's notice, which goes inside whichever dialog would hide it. */
  notice: ReactNode;
}

/** The end of a hand or of the match: the SET dialog, then the result, which can be put aside to see the table. */
export function ResultDialogs({ room, contract, ask, onHome, onWaitingRoom, extra, notice }: ResultProps) {
  const { game, phase, you, laidDown, startsAt, tally } = room;
  const [stage, setStage] = useState(!ownSeat(game) && !game.winner ? 'table' : phase === 'set' ? 'set' : 'result');
  const mayOpen = useMayInterrupt();
  const [isSending, setSending] = useState(false);
  const players = playersAt(room);
  const story = handInWords(game, contract, players);
  const winners = game.winner ?? handWinner(contract, game.outcome ?? 'set');
  const prize = game.winner ? prizeAt(room) : 'hand';
  const headline = winnersInWords(winners, game, players, prize);
  const stragglers = startsAt !== null && <Stragglers room={room} startsAt={startsAt} />;
  const askers = namesOf(otherPeople(room).filter(({ isReady }) => isReady));
  const isLast = !!game.winner && room.terms.length === 'one-match';
  const showResult = () => setStage('result');

  async function goOn() {
    setSending(true);
    const isAccepted = await ask({ type: game.winner ? 'rematch' : 'continue' });
    setSending(false);
    if (isAccepted && game.winner && askers.length < otherPeople(room).length) onWaitingRoom?.();
  }

  if (!mayOpen) return notice;
  if (stage === 'table') {
    const button = (
      <Button size="sm" autoFocus={Boolean(you?.seat)} onClick={showResult}>
        Show Result
      </Button>
    );
    return (
      <>
        {notice}
        <Notice role="alert" buttons={button}>
          {headline}
        </Notice>
      </>
    );
  }

  if (stage === 'set') {
    return (
      <Dialog
        key="set"
        size="sm"
        title={<span className="set-stamp">SET!</span>}
        footer={
          <>
            {stragglers}
            <Button data-autofocus onClick={showResult}>
              Continue to Results
            </Button>
          </>
        }
      >
        <div className="grid grid-cols-1 gap-2">
          {notice}
          <p className="wrap-anywhere text-center text-lg">{story}</p>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog
      key="result"
      title={TITLES[prize]}
      onClose={() => setStage('table')}
      footer={
        <>
          {stragglers}
          {askers.length > 0 && (
            <p role="status" className="wrap-anywhere basis-full text-center font-semibold">
              {listed(askers)} would like a rematch.
            </p>
          )}
          {isLast && (
            <Button data-autofocus onClick={onHome}>
              {isDuplicateTable(room) ? 'Continue' : wayBackFrom(room)}
            </Button>
          )}
          {game.winner && !isLast && (
            <Button variant="secondary" size="sm" onClick={onHome}>
              Return to Lobby
            </Button>
          )}
          {game.winner && onWaitingRoom && (
            <Button variant="secondary" size="sm" onClick={onWaitingRoom}>
              Seats & Rules
            </Button>
          )}
          {you?.seat && !isLast && (
            <Button data-autofocus busy={isSending || room.ready.includes(you.id)} onClick={goOn}>
              {game.winner ? 'Rematch' : 'Continue'}
            </Button>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 gap-2">
        {notice}
        <p className="wrap-anywhere leading-snug">
          <b className="block short:inline text-lg leading-snug">{headline}</b>{' '}
          <span className="text-muted">{story}</span>
        </p>
        <ResultScores view={game} players={players} />
        {laidDown && (
          <div className="felt rounded-xl p-2.5 text-cream">
            <DominoRow label={`${nameOf(laidDown.seat, game, players)} laid down`} dominoes={laidDown.dominoes} />
          </div>
        )}
        {extra}
        {game.winner && !isLast && <Tally tally={tally} />}
        <ReviewLink room={room} />
        <DealtHands view={game} players={players} />
      </div>
    </Dialog>
  );
}
