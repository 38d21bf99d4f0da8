import {
  Armchair,
  Bot,
  CalendarDays,
  Eye,
  GraduationCap,
  NotebookPen,
  Palette,
  Puzzle,
  Scale,
  SearchCheck,
  Settings,
  Trophy,
  Users,
} from 'lucide-react';
import { Link } from 'wouter';
import { useOpenAppDialog } from '../../play/app-dialogs.ts';
import { PlayNowButton } from '../../play/play-now-button.tsx';
import { Button } from '../../ui/button.tsx';

const PAGES = [
  ['/learn', 'Learn', GraduationCap],
  ['/tables', 'Open Tables', Armchair],
  ['/tournaments', 'Tournaments', Trophy],
  ['/daily', 'Daily Deal', CalendarDays],
  ['/puzzles', 'Puzzles', Puzzle],
  ['/advice', 'What to Bid', Scale],
  ['/review', 'Review', SearchCheck],
  ['/score-pad', 'Score Pad', NotebookPen],
  ['/auto-play', 'Watch', Eye],
] as const;

export function MainMenu({ onOpen }: { onOpen: (panel: 'solo' | 'multiplayer') => void }) {
  const open = useOpenAppDialog();
  return (
    <nav aria-label="Main menu" className="grid gap-3">
      <PlayNowButton />
      <Button size="lg" onClick={() => onOpen('solo')}>
        <Bot /> Single Player vs AI
      </Button>
      <Button size="lg" onClick={() => onOpen('multiplayer')}>
        <Users /> Multiplayer Game
      </Button>
      <div className="flex flex-wrap gap-3 *:grow *:px-2">
        <Button variant="secondary" onClick={() => open({ name: 'store' })}>
          <Palette /> Theme Store
        </Button>
        <Button variant="secondary" onClick={() => open({ name: 'settings' })}>
          <Settings /> Settings
        </Button>
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(max(6.4em,30%),1fr))]">
        {PAGES.map(([href, label, Icon]) => (
          <Link
            key={href}
            href={href}
            className="grid min-w-14 content-start justify-items-center gap-1 rounded-xl px-1 py-2 text-center font-display leading-tight hover:bg-line"
          >
            <Icon className="text-accent" /> {label}
          </Link>
        ))}
      </div>
    </nav>
  );
}
