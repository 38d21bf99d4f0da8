// Only this module sets the tab's title, because several components each supply a part of it.
import { useEffect } from 'react';

interface TitleParts {
  page?: string;
  isYourTurn?: boolean;
  /** How many other tables wait for the player's move. */
  waiting?: number;
}

const parts: TitleParts = {};

function show(): void {
  const { page, isYourTurn, waiting = 0 } = parts;
  const name = [isYourTurn && '● Your turn', page, 'Texas 42'].filter(Boolean).join(' · ');
  document.title = waiting > 0 ? `(${waiting}) ${name}` : name;
  // Only an installed app has a badge, and only in some browsers.
  navigator.setAppBadge?.(waiting + Number(!!isYourTurn)).catch(() => {});
}

/** Keeps one part of the title for as long as the component is shown. */
export function useInTitle<Part extends keyof TitleParts>(part: Part, value: TitleParts[Part]): void {
  useEffect(() => {
    parts[part] = value;
    show();
    return () => {
      parts[part] = undefined;
      show();
    };
  }, [part, value]);
}
