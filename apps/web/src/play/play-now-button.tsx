import { Zap } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { OfflineOffer } from './local/offline-offer.tsx';
import { codeOf, isRefusal, messageOf, tellFailure, trpc } from './server/trpc.ts';
import { useSetup } from './setup/setup.ts';

const NameDialog = lazy(() => import('./setup/name-dialog.tsx'));

export function PlayNowButton({ variant }: Pick<ButtonLook, 'variant'>) {
  const [, navigate] = useLocation();
  const [{ name }, change] = useSetup();
  const [isAskingName, setAskingName] = useState(false);
  const [isOffering, setOffering] = useState(false);

  function offerBots() {
    setAskingName(false);
    setOffering(true);
  }

  const playNow = trpc.finding.playNow.useMutation({
    onSuccess: ({ code }) => navigate(`/game/${code}`),
    onError(error) {
      if (!isRefusal(error)) offerBots();
      else if (codeOf(error) === 'foul-language') setAskingName(true);
      else if (!isAskingName) tellFailure()(error);
    },
  });

  function findTable() {
    if (!navigator.onLine) offerBots();
    else if (name.trim()) playNow.mutate({ name });
    else setAskingName(true);
  }

  return (
    <>
      <Button size="lg" variant={variant} busy={playNow.isPending} onClick={findTable}>
        {!playNow.isPending && <Zap />} Play Now
      </Button>
      {isOffering && (
        <OfflineOffer reason="Play Now needs the server, which is not answering." onClose={() => setOffering(false)} />
      )}
      <Suspense>
        {isAskingName && (
          <NameDialog
            name={name}
            onChange={(typed) => change({ name: typed })}
            sending={{ isPending: playNow.isPending, fault: playNow.error && messageOf(playNow.error) }}
            onSend={findTable}
            onClose={() => setAskingName(false)}
          />
        )}
      </Suspense>
    </>
  );
}
