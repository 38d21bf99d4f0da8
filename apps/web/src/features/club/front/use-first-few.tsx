import { useState } from 'react';
import { Button } from '../../../ui/button.tsx';

/** The start of a long list, and the button that shows the rest. */
export function useFirstFew<Item>(items: readonly Item[], few: number) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, few);
  const showAll = shown.length < items.length && (
    <Button variant="ghost" size="sm" className="w-full underline" onClick={() => setShowsAll(true)}>
      Show all {items.length}
    </Button>
  );
  return { shown, showAll };
}
