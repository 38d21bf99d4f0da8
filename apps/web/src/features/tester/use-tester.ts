import type { Seat } from '@42/engine';
import { useState } from 'react';
import { useTimeout } from '../../ui/use-timeout.ts';
import { randomTest, type TrickTest } from './trick-test.ts';

const ADVANCE_AFTER = 3000;

export interface Answer {
  readonly number: number;
  readonly test: TrickTest;
  readonly seat: Seat;
}

/** A run of trick tests, and the answers given so far, newest first. */
export function useTester() {
  const [withVariants, setWithVariants] = useState(false);
  const [isAuto, setAuto] = useState(false);
  const make = (count: number, variants = withVariants) =>
    Array.from({ length: count }, () => randomTest(variants, Math.random));
  const [run, setRun] = useState(() => ({ tests: make(1), at: 0 }));
  const [answers, setAnswers] = useState<Answer[]>([]);
  const test = run.tests[run.at] as TrickTest;
  const answer = answers[0]?.test === test ? answers[0] : undefined;
  const next = () => setRun(run.at + 1 < run.tests.length ? { ...run, at: run.at + 1 } : { tests: make(1), at: 0 });

  useTimeout(isAuto && !!answer, ADVANCE_AFTER, next);

  return {
    test,
    answer,
    answers,
    progress: run.tests.length > 1 ? `Test ${run.at + 1} of ${run.tests.length}` : undefined,
    isAuto,
    setAuto,
    withVariants,
    next,
    submit: (seat: Seat) => setAnswers([{ number: answers.length + 1, test, seat }, ...answers]),
    startRun(count: number) {
      setRun({ tests: make(count), at: 0 });
      setAnswers([]);
    },
    setWithVariants(isOn: boolean) {
      setWithVariants(isOn);
      setRun({ tests: make(run.tests.length, isOn), at: run.at });
    },
  };
}
