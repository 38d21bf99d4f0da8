import { tell } from '../../core/people/topic.ts';
import { lockAccounts } from '../../core/results/accounts.ts';
import type { Reader } from '../../core/results/reader.ts';
import { afterCommit } from '../../platform/db/after-commit.ts';
import { creditForHand, creditForMatch } from './credit.ts';

/** The bus topic that is published whenever a match has been counted, which may change the leaderboards. */
export const MATCHES_ENDED = 'matches ended';

export const progressReader: Reader = {
  name: 'progress',
  wants: () => true,
  async read({ db, bus }, result) {
    const accounts = await lockAccounts(db, result);
    if (accounts.size === 0) return;
    if (result.kind === 'hand') {
      const earners = await creditForHand(db, result, accounts);
      afterCommit(db, () => tell(bus, earners, 'coins'));
    } else {
      await creditForMatch(db, result, accounts);
      afterCommit(db, () => bus.publish(MATCHES_ENDED));
    }
  },
};
