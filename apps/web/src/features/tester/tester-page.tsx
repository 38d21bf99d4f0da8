import { SEATS, type Seat } from '@42/engine';
import { capital } from '@42/engine/internal';
import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { PageTitle } from '../../play/page-header.tsx';
import { Board } from '../../table/board.tsx';
import { COMPASS } from '../../table/sitters.ts';
import { declarationInWords } from '../../table/words/terms.ts';
import { ActionBar } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useHoldsPageOnceTouched } from '../../ui/page-holds.ts';
import { Panel } from '../../ui/panel.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { Unbroken } from '../../ui/unbroken.tsx';
import type { TrickTest } from './trick-test.ts';
import { type Answer, useTester } from './use-tester.ts';

const SEAT_OPTIONS = SEATS.map((seat) => ({ value: seat, label: capital(seat) }));

const isCorrect = ({ test, seat }: Answer) => test.winner === seat;

function History({ answers }: { answers: Answer[] }) {
  const correct = answers.filter(isCorrect).length;
  return (
    <Panel title="History" className="sm:p-4!">
      <p className="font-semibold">
        Accuracy: {answers.length && Math.round((100 * correct) / answers.length)}% ({correct} of {answers.length})
      </p>
      <ol reversed className="list-decimal pl-7 text-sm">
        {answers.map((answer) => (
          <li key={answer.number} className="py-0.5">
            <b className={isCorrect(answer) ? 'text-good' : 'text-danger'}>
              {isCorrect(answer) ? 'Correct' : 'Incorrect'}.
            </b>{' '}
            {declarationInWords(answer.test.declaration)}:{' '}
            <Unbroken>
              {answer.test.view.trick.map(({ domino }) => domino).join(', ')}. {answer.test.reason}
            </Unbroken>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export default function TesterPage() {
  useHoldsPageOnceTouched();
  const tester = useTester();
  const { test, answer } = tester;
  const [pick, setPick] = useState<{ test: TrickTest; seat: Seat }>();
  const picked = pick?.test === test ? pick.seat : undefined;
  const winning = answer && test.view.trick.find(({ seat }) => seat === test.winner)?.domino;

  function submit() {
    guardAgainstSlip();
    if (picked) tester.submit(picked);
  }

  const actions = [{ icon: RotateCcw, word: 'New Test', onPress: tester.next }];
  const next = (
    <Button size="sm" autoFocus onClick={tester.next}>
      Next
    </Button>
  );
  const choices = (
    <>
      <Segmented
        label="Winner"
        hideLabel
        className="grow *:border-0 *:p-0"
        options={SEAT_OPTIONS}
        value={picked}
        onChange={(seat) => setPick({ test, seat })}
      />
      <Button size="sm" disabled={!picked} onClick={submit}>
        Submit
      </Button>
    </>
  );
  return (
    <main className="beside-board without-scores">
      <div>
        <Board
          key={test.view.trick.map(({ domino }) => domino).join()}
          view={test.view}
          players={COMPASS}
          bottom="south"
          annotations={winning && { dominoes: { [winning]: { highlight: true, label: 'Wins' } } }}
          bar={<ActionBar title={<PageTitle title="Trick Tester" />} actions={actions} />}
        >
          <Notice role="status" buttons={answer ? next : choices}>
            {answer ? (
              <>
                <b className={isCorrect(answer) ? 'text-good' : 'text-danger'}>
                  {isCorrect(answer) ? 'Correct!' : 'Incorrect.'}
                </b>{' '}
                {capital(test.winner)} takes it: <Unbroken>{test.reason}</Unbroken>
              </>
            ) : (
              `${tester.progress ? `${tester.progress}. ` : ''}Who takes this trick?`
            )}
          </Notice>
        </Board>
      </div>
      <div>
        <Panel className="grid grid-cols-1 gap-2 sm:p-4!">
          <Button variant="secondary" onClick={() => tester.startRun(50)}>
            Run 50 Tests
          </Button>
          <Checkbox
            label="Auto Mode"
            hint="Moves on 3 seconds after each answer."
            checked={tester.isAuto}
            onChange={tester.setAuto}
          />
          <Checkbox
            label="Variants"
            hint="Nello, sevens and the ways that doubles run."
            checked={tester.withVariants}
            onChange={tester.setWithVariants}
          />
        </Panel>
        <History answers={tester.answers} />
      </div>
    </main>
  );
}
