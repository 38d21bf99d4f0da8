import { type HandHistory, type Move, type Rules, SEATS, type Seat, type View } from '@42/engine';
import { bySeat, openPractice, settingsFor } from '@42/room';
import { useState } from 'react';
import { PracticeScreen } from '../../play/local/practice-screen.tsx';
import { LOCAL_PERSON, type LocalRoom } from '../../play/local/use-local-room.ts';
import { handInWords } from '../../play/match/result-words.ts';
import { playersAt } from '../../play/match/seating.ts';
import type { Sitters } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Unbroken } from '../../ui/unbroken.tsx';

interface PlayFromHereProps {
  rules: Rules;
  /** The score at which the hand was dealt. */
  score: View['score'];
  /** The hand, with only the moves up to the point from which the player takes over. */
  hand: HandHistory;
  players: Sitters;
  /** The move that came next. */
  move: Move | undefined;
  firstChoice: Seat;
  onStart: (local: LocalRoom) => void;
}

export function PlayFromHere({ rules, score, hand, players, move, firstChoice, onStart }: PlayFromHereProps) {
  const [seat, setSeat] = useState<Seat>();
  const moment = move ? `just before ${players[move.seat].name} chose to ${moveInWords(move)}` : 'here';

  function start(chosen: Seat) {
    const table = { code: 'Practice', settings: settingsFor(rules), names: bySeat((each) => players[each].name) };
    const player = { hostName: players[chosen].name, person: LOCAL_PERSON, seat: chosen };
    setSeat(undefined);
    onStart({ entries: [openPractice({ ...table, score, hand, ...player }, Date.now())] });
  }

  return (
    <>
      <Button size="sm" onClick={() => setSeat(firstChoice)}>
        Play from Here
      </Button>
      {seat && (
        <Dialog
          title="Play from Here"
          description={<Unbroken>{`The hand is taken up ${moment}. Bots play the other seats.`}</Unbroken>}
          onClose={() => setSeat(undefined)}
          footer={
            <Button data-autofocus onClick={() => start(seat)}>
              Take This Seat
            </Button>
          }
        >
          <Segmented
            label="Your seat"
            options={SEATS.map((value) => ({ value, label: players[value].name }))}
            value={seat}
            onChange={setSeat}
          />
        </Dialog>
      )}
    </>
  );
}

export function PracticeFromReview({ local, onBack }: { local: LocalRoom; onBack: () => void }) {
  return (
    <PracticeScreen
      title="Practice"
      local={local}
      back={{ to: 'Review', onPress: onBack }}
      isReviewed={false}
      result={(room) => (
        <Notice
          role="alert"
          buttons={
            <Button size="sm" onClick={onBack}>
              Done
            </Button>
          }
        >
          {room.game.contract ? handInWords(room.game, room.game.contract, playersAt(room)) : 'All four passed.'}
        </Notice>
      )}
    />
  );
}
