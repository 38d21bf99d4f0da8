// What a server would answer. The type checker holds these to the real procedures.
import type { Replies } from '../play/server/trpc.ts';

type Groups = keyof Replies;

export type Answers = {
  [Path in {
    [Group in Groups]: `${Group}.${keyof Replies[Group] & string}`;
  }[Groups]]?: Path extends `${infer Group extends Groups}.${infer Name}`
    ? Replies[Group][Name & keyof Replies[Group]]
    : never;
};

/** The widest name that a player may have. */
export const LONG_NAME = 'W'.repeat(20);

const nobody: Replies['account']['me'] = {
  user: null,
  signIn: { provider: null, local: true },
  contact: null,
};

/** To a guest, on a site where nobody has played. */
export const TO_A_GUEST = {
  'account.me': nobody,
  'club.mine': [],
  'leaderboard.top': [],
  'leaderboard.totals': { games: 0, players: 0, winRate: 0 },
  'notice.current': null,
  'person.latestCall': null,
  'progress.challenge': { title: 'Take 35 points or more in three hands', goal: 3, progress: 0, endsAt: 0 },
  'progress.history': [],
  'rating.matchAtStake': null,
  'rating.top': [],
  'rating.unfinishedBotMatch': null,
  'room.mine': [],
  'room.publicUrl': null,
  'stranger.blocked': [],
  'stranger.blockedAt': [],
  'study.dailyBoard': { verdict: null, record: null, others: null },
  'study.log': null,
  'study.save': { isSaved: true, unlisted: [] },
  'tournament.mine': [],
} satisfies Answers;

export const WITH_GOOGLE = {
  'account.me': { ...nobody, signIn: { provider: 'Google', local: false } },
} satisfies Answers;

const noPlay = {
  gamesPlayed: 0,
  gamesWon: 0,
  totalPoints: 0,
  highestBid: 0,
  successfulBids: 0,
  totalBids: 0,
  gamesSet: 0,
  marksWon: 0,
};

type User = NonNullable<Replies['account']['me']['user']>;

/** To a new account. */
export function signedInAs(username: string, look: Partial<User> = {}) {
  const user: User = {
    id: 'own-account',
    username,
    name: null,
    email: null,
    profileImageUrl: null,
    selectedTheme: 'classic',
    pipColorMode: 'theme',
    ...look,
  };
  return {
    'account.me': { ...nobody, user },
    'progress.profile': {
      ...user,
      createdAt: '2026-09-29T12:00:00.000Z',
      updatedAt: '2026-09-29T12:00:00.000Z',
      isActive: true,
      hasPassword: true,
      hasRecoveryCode: true,
      dominoCoins: 0,
      ownedThemes: ['classic'],
      singleplayer: noPlay,
      multiplayer: noPlay,
    },
    'account.renewRecoveryCode': { recoveryCode: 'WWWW-MMMM-WWWW-MMMM-WWWW' },
    'friend.list': [],
    'friend.news': { requests: 0, invitations: [], sent: [] },
    'friend.records': [],
    'progress.earned': [],
    'rating.change': null,
    'rating.mine': { rating: 1500, provisional: true, matches: 0, past: [] },
    'study.contracts': [],
  } satisfies Answers;
}
