import { useState } from 'react';
import { client, tellFailure, trpc } from '../../play/server/trpc.ts';
import { useOwnTournaments } from '../../play/server/use-own-tournaments.ts';
import { forgetAccount } from '../../play/storage/forget.ts';
import { listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { download } from '../../ui/download.ts';

const downloadAccount = () =>
  client.account.download
    .query()
    .then((data) => download('texas42-account.json', JSON.stringify(data, null, 2)), tellFailure());

function leaveNothing() {
  forgetAccount();
  location.assign('/');
}

/** The buttons that download the account's data and delete the account. */
export function OwnData() {
  const [isAsking, setAsking] = useState(false);
  const directed = useOwnTournaments().filter(({ isOnlyDirector, status }) => isOnlyDirector && status !== 'over');
  const tournamentWarning =
    directed.length > 0
      ? `You are the only director of ${listed(directed.map(({ name }) => name))}. First give somebody a helper's link, from its More page, or a player will have to take over. `
      : '';
  const { data: clubs = [] } = trpc.club.mine.useQuery(undefined, { enabled: isAsking, staleTime: 0 });
  const organised = clubs.flatMap(({ name, isOnlyOrganiser }) => (isOnlyOrganiser ? name : []));
  const clubWarning =
    organised.length > 0
      ? `You are the only organiser of ${listed(organised)}. First make another, from its Roster, or a member will have to take over, and the roster's contact details will be erased. `
      : '';
  const remove = trpc.account.remove.useMutation({ onSuccess: leaveNothing, onError: tellFailure() });
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <Button variant="secondary" size="sm" onClick={downloadAccount}>
        Download My Data
      </Button>
      <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
        Delete Account
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Delete your account?"
        description={`${clubWarning}${tournamentWarning}Your statistics, coins, themes, puzzles and history go for good, and you leave your tables. Reports that you sent stay, without your address. The name that you played under, and what you said, stay at those tables until they are tidied away. That name also stays in the histories of those you played with, and in your clubs' results, without your contact details.`}
        no="Keep It"
        yes="Delete for Good"
        variant="danger"
        busy={remove.isPending}
        onNo={() => setAsking(false)}
        onYes={() => remove.mutate()}
      />
    </div>
  );
}
