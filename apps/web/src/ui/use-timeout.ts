import { useEffect, useEffectEvent } from 'react';

/** Calls `action` once `isRunning` has been true for this many milliseconds. */
export function useTimeout(isRunning: boolean, milliseconds: number, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const timer = isRunning ? setTimeout(act, milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, milliseconds]);
}
