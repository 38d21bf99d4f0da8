import { Puzzle, RotateCcw } from 'lucide-react';
import { Link } from 'wouter';
import { PageHeader } from '../../play/page-header.tsx';
import { PUZZLE_THEMES, THEME_NAMES } from '../../play/puzzles/themes.ts';
import WeakSpots from '../../play/puzzles/weak-spots.tsx';
import { LEVEL_NAMES, standingIn } from '../../play/study/puzzle-standing.ts';
import { useStudyLog } from '../../play/study/use-study-log.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { BankPuzzles } from './bank-puzzles.tsx';
import { OwnPuzzles } from './own-puzzles.tsx';
import { RatingPanel } from './rating-panel.tsx';

function PuzzleMenu() {
  const standing = standingIn(useStudyLog());
  return (
    <>
      <PageHeader title="Puzzles" />
      <main className="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-3 pb-8">
        <Link href="/puzzles/all" className={buttonClass({ size: 'lg' })}>
          <Puzzle /> Solve Puzzles
        </Link>
        <RatingPanel standing={standing} />
        <Panel title="By Theme">
          {PUZZLE_THEMES.map((theme) => (
            <Link
              key={theme}
              href={`/puzzles/${theme}`}
              className="flex min-h-12 flex-wrap items-center justify-between gap-x-2 rounded-lg px-2 font-display text-lg hover:bg-raised"
            >
              {THEME_NAMES[theme]} <Badge tone="neutral">{LEVEL_NAMES[standing.levelIn(theme) - 1]}</Badge>
            </Link>
          ))}
        </Panel>
        <Panel title="Your Own Hands" className="grid grid-cols-1 gap-3">
          <WeakSpots />
          <Link href="/puzzles/mine" className={buttonClass({ variant: 'secondary' })}>
            <RotateCcw /> Learn from Your Mistakes
          </Link>
        </Panel>
      </main>
    </>
  );
}

/** `set` is a theme, `all` or `mine`. */
export default function PuzzlesPage({ set }: { set: string | undefined }) {
  const theme = PUZZLE_THEMES.find((each) => each === set);
  if (theme || set === 'all') return <BankPuzzles key={set} theme={theme} />;
  return set === 'mine' ? <OwnPuzzles /> : <PuzzleMenu />;
}
