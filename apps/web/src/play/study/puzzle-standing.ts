// A player's puzzle rating is an Elo rating, worked out from their study log. It therefore comes out the same on every
// device, whichever had the answers first.
import { entriesOf, type StudyLog } from './log.ts';

export const LEVEL_NAMES = ['Easy', 'Medium', 'Hard'];

const EASY_RATING = 1000;
const LEVEL_STEP = 300;

/** A player who is rated this far above a puzzle solves it about two times in three. */
const MARGIN = 100;

/** For so many answers the rating is provisional, and the player may still choose where it starts. */
export const PROVISIONAL_ANSWERS = 10;

/** In release 2 each theme had a ladder, with three rungs to a level. */
const RUNGS_A_LEVEL = 3;

export const ratingOfLevel = (level: number): number => EASY_RATING + LEVEL_STEP * (level - 1);

/** The most that one answer can move a rating, which falls as the answers add up. */
const kFactorAfter = (answers: number) => Math.max(24, 160 / (1 + answers / 4));

export interface PuzzleStanding {
  readonly rating: number;
  readonly provisional: boolean;
  readonly solved: number;
  /** The puzzles that have been answered, and the player's own mistakes that have been put right. */
  readonly tried: ReadonlySet<string>;
  /** The level at which the rating started. */
  readonly start: number;
  /** From 1 to 3: the level that suits the player in this theme. */
  levelIn(theme: string): number;
}

/** By theme, the highest level that any of the player's devices had reached in release 2. */
function levelsOfRelease2(log: StudyLog): Map<string, number> {
  const levels = new Map<string, number>();
  for (const [theme, rung] of entriesOf(log, 'totals').flatMap(({ rungs }) => Object.entries(rungs))) {
    const level = Math.min(LEVEL_NAMES.length, 1 + Math.floor(rung / RUNGS_A_LEVEL));
    levels.set(theme, Math.max(level, levels.get(theme) ?? 1));
  }
  return levels;
}

export function standingIn(log: StudyLog): PuzzleStanding {
  const start = entriesOf(log, 'start').at(-1)?.level;
  const earlier = start ? [] : [...levelsOfRelease2(log)];
  const meanLevel = earlier.reduce((sum, [, level]) => sum + level, 0) / earlier.length;
  const firstLevel = start ?? (earlier.length > 0 ? meanLevel : 1);
  let rating = ratingOfLevel(firstLevel) + MARGIN;
  /** How much better the player is in each theme than overall. */
  const edges = new Map(earlier.map(([theme, level]) => [theme, LEVEL_STEP * (level - firstLevel)]));
  const ratingIn = (theme: string) => rating + (edges.get(theme) ?? 0);

  const answered = new Set<string>();
  let solved = entriesOf(log, 'totals').reduce((sum, totals) => sum + totals.solved, 0);
  for (const { puzzle, theme, level, isRight } of entriesOf(log, 'answer')) {
    // Only the first answer counts, since the player has then been shown the right one.
    if (answered.has(puzzle)) continue;
    const expected = 1 / (1 + 10 ** ((ratingOfLevel(level) - ratingIn(theme)) / 400));
    const change = kFactorAfter(answered.size) * (Number(isRight) - expected);
    rating += change;
    edges.set(theme, (edges.get(theme) ?? 0) + change / 2);
    answered.add(puzzle);
    solved += Number(isRight);
  }

  const mended = entriesOf(log, 'mended');
  return {
    rating: Math.round(rating),
    provisional: answered.size < PROVISIONAL_ANSWERS,
    solved: solved + mended.length,
    tried: new Set([...answered, ...[...mended, ...entriesOf(log, 'tried')].map(({ puzzle }) => puzzle)]),
    start: Math.round(firstLevel),
    levelIn(theme) {
      const nearest = 1 + Math.round((ratingIn(theme) - MARGIN - EASY_RATING) / LEVEL_STEP);
      return Math.max(1, Math.min(LEVEL_NAMES.length, nearest));
    },
  };
}
