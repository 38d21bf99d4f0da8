import { lazy, Suspense } from 'react';
import { Button } from '../../ui/button.tsx';
import { SignInButton } from './sign-in-button.tsx';
import { useMe } from './use-me.ts';

const AccountMenu = lazy(() => import('./account-menu.tsx'));

export function AccountControl() {
  const { data, isPending } = useMe();
  const loading = (
    <Button variant="secondary" size="sm" disabled>
      Loading
    </Button>
  );
  if (isPending) return loading;
  if (!data?.user) return <SignInButton />;
  return (
    <Suspense fallback={loading}>
      <AccountMenu user={data.user} />
    </Suspense>
  );
}
