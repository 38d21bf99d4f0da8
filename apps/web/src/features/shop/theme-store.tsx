import { capital } from '@42/engine/internal';
import { PIP_MODES, type PipMode, THEME_CATEGORIES, THEMES } from '@42/protocol';
import { Coins } from 'lucide-react';
import { useState } from 'react';
import { useProfile } from '../../play/account/use-me.ts';
import { tellFailure, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { toast } from '../../ui/toast.ts';
import { EarnBox } from './earn-box.tsx';
import { ThemeCard } from './theme-card.tsx';

const PIP_NAMES: Record<PipMode, string> = { theme: 'Theme Colors', black: 'All Black', colored: 'Value Colors' };

function useShop() {
  const utils = trpc.useUtils();
  async function done(title: string, description: string) {
    await Promise.all([utils.account.invalidate(), utils.progress.profile.invalidate()]);
    toast({ title, description });
  }
  const bought = (name: string) => done('Theme Purchased!', `You've successfully purchased the ${name} theme!`);
  return {
    purchase: trpc.shop.purchase.useMutation({
      onSuccess: ({ themeName }) => bought(themeName),
      // The purchase may have gone through, and only its answer been lost.
      async onError(error, { themeId }) {
        await utils.progress.profile.invalidate();
        const theme = THEMES.find(({ id }) => id === themeId);
        if (theme && utils.progress.profile.getData()?.ownedThemes.includes(themeId)) await bought(theme.name);
        else tellFailure('Purchase Failed', 'Unable to purchase theme')(error);
      },
    }),
    select: trpc.shop.select.useMutation({
      onSuccess: ({ themeName }) => done('Theme Selected!', `Now using the ${themeName} theme!`),
      onError: tellFailure('Selection Failed', 'Unable to select theme'),
    }),
    setPips: trpc.shop.setPips.useMutation({
      onSuccess: ({ pipColorMode }) => done('Pip Color Updated!', `Now using ${pipColorMode} pip colors!`),
      onError: tellFailure('Update Failed', 'Unable to update pip color mode'),
    }),
  };
}

export default function ThemeStore({ onClose }: { onClose: () => void }) {
  const { data: profile, isLoading, error } = useProfile();
  const { purchase, select, setPips } = useShop();
  const [category, setCategory] = useState<string>();
  const [triedPips, tryPips] = useState<PipMode>('theme');
  const pips = setPips.isPending ? setPips.variables.mode : (profile?.pipColorMode ?? triedPips);
  const shown = THEMES.filter((theme) => !category || theme.category === category);
  const balance = (
    <span className="flex items-center gap-1.5">
      <Coins className="size-5 shrink-0" />
      {profile ? (
        <b className="text-ink">{profile.dominoCoins} Domino Coins</b>
      ) : error ? (
        'Unable to load profile'
      ) : (
        'Sign in to earn and spend Domino Coins.'
      )}
    </span>
  );
  return (
    <Dialog title="Theme Store" size="lg" onClose={onClose} description={!isLoading && balance}>
      {isLoading ? (
        <Spinner label="Loading themes..." />
      ) : (
        <div className="grid grid-cols-1 gap-3">
          <div className="flex flex-wrap gap-1.5">
            {[undefined, ...THEME_CATEGORIES].map((each) => (
              <Button
                key={each ?? 'all'}
                size="sm"
                variant={each === category ? 'primary' : 'secondary'}
                aria-pressed={each === category}
                onClick={() => setCategory(each)}
              >
                {each ? capital(each) : 'All Themes'}
              </Button>
            ))}
          </div>
          <Segmented
            label="Pip Color Preference"
            options={PIP_MODES.map((value) => ({ value, label: PIP_NAMES[value] }))}
            value={pips}
            onChange={(mode) => (profile ? setPips.mutate({ mode }) : tryPips(mode))}
          />
          <div data-pips={pips} className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3">
            {shown.map((theme) => (
              <ThemeCard
                key={theme.id}
                {...{ theme, profile }}
                isBusy={purchase.isPending || select.isPending}
                onPurchase={() => purchase.mutate({ themeId: theme.id })}
                onSelect={() => select.mutate({ themeId: theme.id })}
              />
            ))}
            {shown.length === 0 && <p className="py-4 text-muted">There are no {category} themes just now.</p>}
          </div>
          <EarnBox />
        </div>
      )}
    </Dialog>
  );
}
