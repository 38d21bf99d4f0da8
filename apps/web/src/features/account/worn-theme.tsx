import { useEffect } from 'react';
import { useMe } from './use-me.ts';

/** Dresses the whole page in the player's theme and pip colours. */
export function WornTheme() {
  const { selectedTheme = 'classic', pipColorMode = 'theme' } = useMe().data?.user ?? {};
  useEffect(() => {
    Object.assign(document.documentElement.dataset, { theme: selectedTheme, pips: pipColorMode });
  }, [selectedTheme, pipColorMode]);
  return null;
}
