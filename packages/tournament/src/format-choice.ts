// A format as a director chooses it, on the form or over REST: one flat record, in which any field may be left out.
import { DEFAULT_TIME_ZONE } from './days.ts';
import type { DuplicateFormat, Format, LeagueFormat, MarksPair, MixerFormat, StagesFormat } from './format.ts';
import { TournamentRefusal } from './refusal.ts';

export interface FullChoice extends Omit<StagesFormat, 'kind'> {
  readonly duplicate: Pick<DuplicateFormat, 'deals'> | null;
  readonly league:
    | (Pick<LeagueFormat, 'rounds'> & Partial<Pick<LeagueFormat, 'firstDay' | 'everyDays' | 'timeZone'>>)
    | null;
  readonly mixer: (Pick<MixerFormat, 'rounds'> & Partial<Pick<MixerFormat, 'botsFill'>>) | null;
}

export type FormatChoice = Pick<FullChoice, 'venue'> & Partial<FullChoice>;

function contradictionIn(choice: FullChoice): string | undefined {
  const { venue, qualifying, bracket, duplicate, league, mixer, bestOf, minutes, bye, forfeit } = choice;
  const isWin = ([winners, losers]: MarksPair) => winners > losers;
  if (!isWin(bye) || !isWin(forfeit))
    return "The score of a bye or a forfeit must be a win, with the winners' marks first.";
  if (duplicate && venue === 'hall') return 'Duplicate is played online only.';
  if (duplicate && (qualifying || bracket)) return 'Duplicate has no qualifying rounds and no bracket.';
  const kinds = [qualifying, duplicate, league, mixer].filter(Boolean).length;
  if (kinds > 1) return 'Choose only one of qualifying rounds, duplicate, a league and a mixer.';
  if (kinds === 0 && !bracket) return 'A tournament needs qualifying rounds, a bracket, or both.';
  if (mixer && (bracket || bestOf > 1)) return "A mixer's matches are one game each, and it has no bracket.";
  if (mixer?.botsFill && venue === 'hall') return 'Bots can fill a table only online.';
  if (league && minutes) return "A league's matches are played at different times, so they have no time limit.";
  if (minutes && venue === 'online') return 'Online there is a turn clock in place of a time limit.';
  if (bracket?.consolation && !((qualifying || league) && bracket.size)) {
    return 'A consolation bracket is for those who do not qualify, so it needs qualifying rounds and a bracket size.';
  }
  return undefined;
}

export function withDefaults(choice: FormatChoice): FullChoice {
  const { venue, qualifying = null, bracket = null, duplicate = null, marksToWin = 7 } = choice;
  const { league = null, mixer = null } = choice;
  return {
    venue,
    qualifying,
    bracket,
    duplicate,
    league,
    mixer,
    marksToWin,
    bestOf: choice.bestOf ?? 1,
    capsMarks: choice.capsMarks ?? false,
    minutes: choice.minutes ?? null,
    ranking: choice.ranking ?? ['wins', ...(league ? (['gamesWon'] as const) : []), 'marksFor', 'marksAgainst'],
    bye: choice.bye ?? [marksToWin, Math.min(marksToWin - 1, Math.ceil(marksToWin / 2))],
    forfeit: choice.forfeit ?? [marksToWin, 0],
    rules: choice.rules ?? { preset: 'tournament' },
    turnSeconds: choice.turnSeconds ?? 30,
    waitMinutes: choice.waitMinutes ?? 5,
    noShow: duplicate || mixer ? 'bot' : (choice.noShow ?? 'forfeit'),
  };
}

/**
 * Adds a tie rule to rules that turn sevens on without one. The Family preset needs none, because it has always given a
 * tie to the first domino played.
 */
export function withTieRule(rules: Format['rules'], sevensTies: Format['rules']['sevensTies']): Format['rules'] {
  return !rules.sevens || rules.sevensTies || rules.preset === 'family' ? rules : { ...rules, sevensTies };
}

/** Refuses choices that contradict each other. */
export function formatOf(choice: FormatChoice): Format {
  const full = withDefaults(choice);
  const fault = contradictionIn(full);
  if (fault) throw new TournamentRefusal('invalid-format', fault);
  const { duplicate, league, mixer, qualifying, bye, bracket, bestOf, ranking, ...chosen } = full;
  const gameTerms = { ...chosen, rules: withTieRule(full.rules, 'first-played') };
  const teamTerms = { ...gameTerms, bracket, bestOf, ranking };
  if (league) {
    const { rounds, firstDay, everyDays = 7, timeZone = DEFAULT_TIME_ZONE } = league;
    return { kind: 'league', ...teamTerms, rounds, firstDay, everyDays, timeZone };
  }
  if (mixer) return { kind: 'mixer', ...gameTerms, rounds: mixer.rounds, botsFill: !!mixer.botsFill, noShow: 'bot' };
  if (!duplicate) return { kind: 'stages', ...teamTerms, qualifying, bye };
  const { rules, turnSeconds, waitMinutes } = gameTerms;
  return { kind: 'duplicate', venue: 'online', deals: duplicate.deals, rules, turnSeconds, waitMinutes, noShow: 'bot' };
}

/** The choice that makes this format. */
export function choiceOf(format: Format): FullChoice {
  switch (format.kind) {
    case 'stages':
      return withDefaults(format);
    case 'duplicate':
      return withDefaults({ ...format, duplicate: { deals: format.deals } });
    case 'league': {
      const { rounds, firstDay, everyDays, timeZone } = format;
      return withDefaults({ ...format, league: { rounds, firstDay, everyDays, timeZone } });
    }
    case 'mixer':
      return withDefaults({ ...format, mixer: { rounds: format.rounds, botsFill: format.botsFill } });
  }
}
