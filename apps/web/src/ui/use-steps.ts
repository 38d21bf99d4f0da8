import { type TouchEvent, useEffect, useEffectEvent, useRef, useState } from 'react';

const SWIPE_PIXELS = 50;

interface Steps {
  readonly step: number;
  readonly last: number;
  /** It may be asked for a step beyond either end. */
  readonly goTo: (step: number) => void;
}

/** Moves through steps with the arrow keys, Home and End. It returns the handlers that do the same for a swipe. */
export function useStepGestures({ step, last, goTo }: Steps, isActive = true) {
  const start = useRef({ x: 0, y: 0 });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    const isTaken = event.target instanceof Element && event.target.closest('input, select, [role=dialog]');
    if (!isActive || wanted === undefined || isTaken || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(wanted);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const placeOf = ({ changedTouches }: TouchEvent) => ({
    x: changedTouches[0]?.clientX ?? 0,
    y: changedTouches[0]?.clientY ?? 0,
  });
  return {
    onTouchStart(event: TouchEvent) {
      start.current = placeOf(event);
    },
    onTouchEnd(event: TouchEvent) {
      const across = placeOf(event).x - start.current.x;
      const down = placeOf(event).y - start.current.y;
      const isDrag = event.target instanceof Element && event.target.closest('button');
      if (!isDrag && Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) goTo(step - Math.sign(across));
    },
  };
}

/** A place from 0 to `last`, moved by the keys, or by a swipe on whatever takes `swipe`. */
export function useSteps(last: number) {
  const [step, setStep] = useState(0);
  const goTo = (wanted: number) => setStep(Math.max(0, Math.min(last, wanted)));
  return { step, goTo, swipe: useStepGestures({ step, last, goTo }) };
}
