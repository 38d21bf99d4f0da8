import {
  Armchair,
  Bot,
  CalendarDays,
  Eye,
  GraduationCap,
  Landmark,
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
import { isFirstVisit } from '../../play/setup/first-visit.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { type Page, PageGroup } from './page-group.tsx';

const COMPANY: readonly Page[] = [
  { href: '/tables', icon: Armchair, name: 'Open Tables', line: 'Sit down with others, or watch.' },
  { href: '/tournaments', icon: Trophy, name: 'Tournaments', line: 'Enter one, or run your own.' },
  { href: '/clubs', icon: Landmark, name: 'Clubs', line: 'Leagues, club nights and a season.' },
  { href: '/score-pad', icon: NotebookPen, name: 'Score Pad', line: 'Keep score at a real table.' },
];

const STUDY: readonly Page[] = [
  { href: '/learn', icon: GraduationCap, name: 'Learn', line: 'The rules, and a guided hand.' },
  { href: '/daily', icon: CalendarDays, name: 'Daily Deal', line: 'One hand a day, the same for all.' },
  { href: '/puzzles', icon: Puzzle, name: 'Puzzles', line: 'Find the best bid or play.' },
  { href: '/advice', icon: Scale, name: 'What to Bid', line: 'See what a hand is worth.' },
  { href: '/review', icon: SearchCheck, name: 'Review', line: 'See where a hand was won or lost.' },
  { href: '/auto-play', icon: Eye, name: 'Watch', line: 'Four bots play with open hands.' },
];

/** One button is gold: the guided hand on a first visit, and a game against the bots after that. */
export function MainMenu({ onOpen }: { onOpen: (panel: 'solo' | 'multiplayer') => void }) {
  const open = useOpenAppDialog();
  const isNew = isFirstVisit();
  return (
    <nav aria-label="Main menu" className="grid grid-cols-1 gap-5">
      <div className="grid grid-cols-1 gap-3">
        {isNew && (
          <Link href="/learn/first-hand" className={`${buttonClass({ size: 'lg' })} flex-col gap-0! py-2.5`}>
            <span className="text-2xl">New to 42?</span>{' '}
            <span className="font-sans text-base">Learn by playing a hand</span>
          </Link>
        )}
        <Button size="lg" variant={isNew ? 'secondary' : 'primary'} onClick={() => onOpen('solo')}>
          <Bot /> Single Player vs AI
        </Button>
        <Button size="lg" variant="secondary" onClick={() => onOpen('multiplayer')}>
          <Users /> Multiplayer Game
        </Button>
        <PlayNowButton variant="secondary" />
        <div className="flex flex-wrap gap-x-3 *:grow *:px-2">
          <Button variant="ghost" onClick={() => open({ name: 'store' })}>
            <Palette /> Theme Store
          </Button>
          <Button variant="ghost" onClick={() => open({ name: 'settings' })}>
            <Settings /> Settings
          </Button>
        </div>
      </div>
      <PageGroup title="Play with others" pages={COMPANY} />
      <PageGroup title="Study the game" pages={STUDY} />
    </nav>
  );
}
