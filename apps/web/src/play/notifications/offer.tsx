import { Bell } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { InstallDialog } from './install-dialog.tsx';
import { usePush } from './use-push.ts';

/**
 * Offers notifications, with the reason to want them, if they are off and could be turned on. `code` names the table
 * whose seat an iPhone's owner should take into the installed app.
 */
export default function NotificationOffer({ reason, code }: { reason: string; code?: string }) {
  const { state, isPending, setOn } = usePush();
  const [isExplaining, setExplaining] = useState(false);
  if (state !== 'off' && state !== 'needs-app') return null;
  const accept = () => (state === 'off' ? setOn(true) : setExplaining(true));
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-1 text-left">
      <p className="grow basis-32 text-base text-muted leading-snug">{reason}</p>
      <Button variant="secondary" size="sm" busy={isPending} onClick={accept}>
        <Bell /> Notify Me
      </Button>
      {isExplaining && <InstallDialog code={code} onClose={() => setExplaining(false)} />}
    </div>
  );
}
