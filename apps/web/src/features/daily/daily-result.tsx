import { historyOf, parseMatch, teamOf, type View } from '@42/engine';
import { DAILY_SEAT, dateOf } from '@42/protocol';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { askBots } from '../../play/bots/ask-bots.ts';
import { reachOf } from '../../play/links/reach.ts';
import { useLinkTo } from '../../play/links/use-link.ts';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { handInWords } from '../../play/match/result-words.ts';
import { playersAt, type StartedRoom } from '../../play/match/seating.ts';
import { recordOfView } from '../../play/records/hand-record.ts';
import { ReviewLink } from '../../play/records/review-link.tsx';
import { entriesOf, type StudyLog } from '../../play/study/log.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { DailyBoard } from './daily-board.tsx';
import { monthAndDayOf } from './day.ts';
import { streakInWords } from './streak.ts';

const US = teamOf(DAILY_SEAT);

const scoreLine = ({ winner, points }: View) =>
  `${winner === US ? 'won' : 'lost'}, with ${points[US]} of the 42 points`;

/** One square for each trick, which gives nothing of the deal away. */
const trickSquares = ({ tricks }: View) => tricks.map(({ winner }) => (teamOf(winner) === US ? '🟦' : '🟥')).join('');

interface DailyResultProps {
  room: StartedRoom;
  day: number;
  log: StudyLog;
  /** Given once the day is past. It deals today's hand. */
  moveOn: (() => void) | undefined;
}

export function DailyResult({ room, day, log, moveOn }: DailyResultProps) {
  const { game } = room;
  const [isOpen, setOpen] = useState(true);
  const record = recordOfView(game);
  const [hand] = historyOf(parseMatch(record));
  const bot = useQuery({
    queryKey: ['daily result', day],
    queryFn: () => hand && askBots((bots) => bots.botsResult(hand)),
  });
  const players = playersAt(room);
  const streak = streakInWords(log, day);
  const dayBefore = entriesOf(log, 'daily').find((entry) => entry.date === dateOf(day - 1) && entry.record);
  const link = useLinkTo('/daily');
  const lines = [
    `Texas 42 daily deal, ${dateOf(day)}`,
    trickSquares(game),
    `I ${scoreLine(game)}.`,
    bot.data && `The bot ${scoreLine(bot.data)}.`,
    streak,
    reachOf(link) === 'anywhere' && link,
  ];

  if (!isOpen) {
    const button = (
      <Button size="sm" onClick={() => setOpen(true)}>
        Show Result
      </Button>
    );
    return (
      <Notice role="alert" buttons={button}>
        You {scoreLine(game)}.
      </Notice>
    );
  }
  return (
    <Dialog
      title={moveOn ? `Your Result for ${monthAndDayOf(day)}` : "Today's Result"}
      onClose={() => setOpen(false)}
      footer={
        <>
          {!moveOn && <LobbyLink size="sm" />}
          <CopyButton
            data-autofocus
            variant={moveOn ? 'secondary' : 'primary'}
            text={lines.filter(Boolean).join('\n')}
            done="Your result is ready to paste."
          >
            Share Result
          </CopyButton>
          {moveOn && (
            <Button size="sm" onClick={moveOn}>
              Play Today's Deal
            </Button>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 gap-3">
        <p>
          <b className="block text-lg">You {scoreLine(game)}.</b>
          {game.contract && handInWords(game, game.contract, players)}
        </p>
        <p className="font-display text-lg">{streak}</p>
        <DailyBoard date={dateOf(day)} {...{ record, players }} />
        {bot.isPending && <Spinner label="The bot is playing your seat" />}
        {bot.error && <p role="alert">{bot.error.message}</p>}
        {bot.data?.contract && (
          <p className="rounded-xl bg-raised p-3">
            <b className="block text-lg">In your seat the bot {scoreLine(bot.data)}.</b>
            {handInWords({ ...bot.data, viewer: 'public' }, bot.data.contract, {
              ...players,
              [DAILY_SEAT]: { name: 'The bot' },
            })}
          </p>
        )}
        <ReviewLink room={room} />
        {dayBefore?.record && (
          <Fold title={monthAndDayOf(day - 1)} line="How everyone did the day before.">
            <DailyBoard date={dayBefore.date} record={dayBefore.record} players={players} />
          </Fold>
        )}
        <p className="text-muted text-sm">
          Everyone has the same deal, with the same bots. It earns no coins. A new one comes each midnight.
        </p>
      </div>
    </Dialog>
  );
}
