import { ChartColumn, LogOut } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useState } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { Avatar, type User } from './avatar.tsx';
import { ProfileDialog } from './profile-dialog.tsx';
import { forgetPerson } from './this-device.ts';

const ITEM = 'flex min-h-11 cursor-pointer items-center gap-2 rounded-lg px-3 data-highlighted:bg-line [&>svg]:size-5';

function signOut() {
  forgetPerson();
  location.assign('/auth/logout');
}

export default function AccountMenu({ user }: { user: User }) {
  const [showsProfile, setShowsProfile] = useState(false);
  return (
    <>
      <Menu.Root modal={false}>
        <Menu.Trigger className={`${buttonClass({ variant: 'secondary', size: 'sm' })} max-w-full`}>
          <Avatar user={user} className="size-7" />
          <bdi className="truncate">{user.username ?? user.name ?? user.email ?? 'Account'}</bdi>
        </Menu.Trigger>
        <Menu.Portal>
          <Menu.Content align="end" sideOffset={4} className="paper z-50 animate-rise rounded-xl p-1 shadow-card">
            <Menu.Item className={ITEM} onSelect={() => setShowsProfile(true)}>
              <ChartColumn /> Profile & Stats
            </Menu.Item>
            <Menu.Item className={ITEM} onSelect={signOut}>
              <LogOut /> Sign out
            </Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
      {showsProfile && <ProfileDialog onClose={() => setShowsProfile(false)} />}
    </>
  );
}
