import type { RoomView, StakeStatus } from '@42/room';

const WORDS: Readonly<Record<StakeStatus, string | undefined>> = {
  open: undefined,
  lost: 'Your side walked out, so your rating has taken this match as a loss.',
  'gain-only': 'Your partner walked out. A win still raises your rating, and losing or leaving costs you nothing.',
  excused: 'You left after your partner did, so this match does not move your rating.',
  absent: 'This match is unrated for you, since you were not there for its first deal.',
  'unfinished-match': 'This match is unrated for you, since you have another rated match against bots to finish.',
  'signed-in-late': 'This match is unrated for you, since you signed in after its first deal.',
};

/** What is unusual about the match for the viewer's rating, if anything is. */
export const stakeInWords = ({ you }: RoomView): string | undefined => (you?.stake ? WORDS[you.stake] : undefined);

const UNRATED: readonly (StakeStatus | null | undefined)[] = [
  'excused',
  'absent',
  'unfinished-match',
  'signed-in-late',
];

/** An onlooker has no stake, so for them this says whether the table's match is rated. */
export const isRatedForViewer = ({ isRated, you }: RoomView): boolean => isRated && !UNRATED.includes(you?.stake);
