import { Bot, CalendarDays, Eye, GraduationCap, Palette, SearchCheck, Settings, Users } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/button.tsx';

const SettingsDialog = lazy(async () => ({
  default: (await import('../settings/settings-dialog.tsx')).SettingsDialog,
}));

const ThemeStore = lazy(() => import('../shop/theme-store.tsx'));

const PAGES = [
  ['/learn', 'Learn', GraduationCap],
  ['/daily', 'Daily Deal', CalendarDays],
  ['/review', 'Review', SearchCheck],
  ['/auto-play', 'Watch', Eye],
] as const;

export function MainMenu({ onOpen }: { onOpen: (panel: 'solo' | 'multiplayer') => void }) {
  const [dialog, setDialog] = useState<'store' | 'settings'>();
  const close = () => setDialog(undefined);
  return (
    <nav aria-label="Main menu" className="grid gap-3">
      <Button size="lg" onClick={() => onOpen('solo')}>
        <Bot /> Single Player vs AI
      </Button>
      <Button size="lg" onClick={() => onOpen('multiplayer')}>
        <Users /> Multiplayer Game
      </Button>
      <div className="grid grid-cols-2 gap-3 *:px-2">
        <Button variant="secondary" onClick={() => setDialog('store')}>
          <Palette /> Theme Store
        </Button>
        <Button variant="secondary" onClick={() => setDialog('settings')}>
          <Settings /> Settings
        </Button>
      </div>
      <div className="grid grid-cols-4">
        {PAGES.map(([href, label, Icon]) => (
          <Link
            key={href}
            href={href}
            className="grid justify-items-center gap-1 rounded-xl py-2 text-center font-display leading-tight hover:bg-line"
          >
            <Icon className="text-accent" /> {label}
          </Link>
        ))}
      </div>
      <Suspense>
        {dialog === 'settings' && <SettingsDialog onClose={close} />}
        {dialog === 'store' && <ThemeStore onClose={close} />}
      </Suspense>
    </nav>
  );
}
