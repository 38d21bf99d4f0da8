import { Bot, Palette, Settings, Users } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ResumeLink } from './resume-link.tsx';

const SettingsDialog = lazy(async () => ({
  default: (await import('../settings/settings-dialog.tsx')).SettingsDialog,
}));

export function MainMenu({ onOpen }: { onOpen: (panel: 'solo' | 'multiplayer') => void }) {
  const [dialog, setDialog] = useState<'store' | 'settings'>();
  const close = () => setDialog(undefined);
  return (
    <nav aria-label="Main menu" className="grid gap-3">
      <ResumeLink />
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
      <Suspense>{dialog === 'settings' && <SettingsDialog onClose={close} />}</Suspense>
    </nav>
  );
}
