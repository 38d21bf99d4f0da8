import { useState } from 'react';
import { SharedLink } from '../../../play/invite.tsx';
import { client } from '../../../play/server/trpc.ts';
import { counted } from '../../../table/words/terms.ts';
import { Button } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { type RosterMember, useClub, useClubChange } from '../use-club.ts';

function stateOf({ devices, hasLink }: RosterMember): string {
  if (devices > 0) return `Connected on ${counted(devices, 'device')}`;
  return hasLink ? 'Made, but not opened yet' : 'None yet';
}

/** The link by which a member's phone becomes theirs. The server keeps only its digest, so it is shown only once. */
export function MemberLink({ member }: { member: RosterMember }) {
  const { code, own } = useClub();
  const { id, name, devices, hasLink, isOrganiser } = member;
  const [key, setKey] = useState<string>();
  const link = useClubChange(() => client.club.makeLink.mutate({ code, member: id }), {
    onDone: (made) => setKey(made.key),
  });
  const isOwn = id === own?.id;
  const power = isOrganiser ? 'can do all that you can' : "plays as them in the club's events";
  return (
    <Fold title={isOwn ? 'Your own link' : 'Their own link'} line={stateOf(member)}>
      <p className="wrap-anywhere leading-snug">
        Whoever opens it is {name} here, and {power}.{' '}
        {isOwn ? 'Keep a copy, in case this phone dies.' : 'Send it only to them.'}
      </p>
      {key ? (
        <SharedLink path={`/clubs/${code}#member=${key}`} what="member's link" />
      ) : (
        <Button variant="secondary" size="sm" busy={link.isPending} onClick={() => link.make()}>
          {hasLink ? 'Replace the Link' : 'Make the Link'}
        </Button>
      )}
      {(hasLink || devices > (isOwn ? 1 : 0)) && (
        <ConfirmButton
          question="Disconnect?"
          consequence={`The link stops working, and no ${isOwn ? 'other ' : ''}device is ${name} in the club any more.${isOrganiser ? ' Links that they made for others stop working too.' : ''}`}
          call={() => client.club.disconnect.mutate({ code, member: id })}
          onDone={() => setKey(undefined)}
        >
          Disconnect
        </ConfirmButton>
      )}
    </Fold>
  );
}
