import { drawPartners, withTeam } from './entries.ts';
import type { Format } from './format.ts';
import { choiceOf } from './format-choice.ts';
import { matchesInPlay, nextDraw } from './matches.ts';
import { hasSchedule, movementOf, partnersChange } from './movements.ts';
import { TournamentRefusal } from './refusal.ts';
import { hasStarted, type Moment, presentTeams, type Tournament } from './tournament.ts';

const MAX_TABLES_NAMED = 8;

/** At the start, single players are drawn into teams or, where they may, become teams of one. */
function withEntriesClosed(open: Tournament, moment: Moment): Tournament {
  const needsPartners = movementOf(open.format).entrants === 'teams';
  const closed = needsPartners
    ? drawPartners(open, moment)
    : open.singles.reduce<Tournament>((entered, single) => withTeam(entered, single.name, [single], moment), {
        ...open,
        singles: [],
      });
  if (!needsPartners || presentTeams(closed).length >= 2) return closed;
  throw new TournamentRefusal('too-few-teams', 'It takes at least 2 teams to start.');
}

function checkNoneAwaited(tournament: Tournament): void {
  const tables = matchesInPlay(tournament).map(({ sitting }) => sitting?.table);
  const { length } = tables;
  if (length === 0) return;
  if (hasSchedule(tournament.format)) {
    const awaited = length > 1 ? `${length} matches have` : '1 match has';
    throw new TournamentRefusal('results-awaited', `Every round is drawn already, and ${awaited} no result yet.`);
  }
  const which = length > MAX_TABLES_NAMED ? `${length} tables` : `table${length > 1 ? 's' : ''} ${tables.join(', ')}`;
  throw new TournamentRefusal('results-awaited', `This round is drawn already. Results are awaited from ${which}.`);
}

/** Starts the tournament, or draws its next round or stage. */
export function advance(before: Tournament, moment: Moment): Tournament {
  checkNoneAwaited(before);
  const draw = nextDraw(before);
  if (!draw) throw new TournamentRefusal('tournament-over', 'There is nothing left to draw.');
  const entered = hasStarted(before) ? before : withEntriesClosed(before, moment);
  const tournament = { ...entered, clock: { startedAt: moment.now, isCalled: false } };
  if (draw === 'bracket') return { ...tournament, entrants: presentTeams(tournament).map(({ id }) => id) };
  return movementOf(tournament.format).drawRound(tournament, moment.now);
}

const fixedAtStart = (format: Format): Record<string, unknown> => ({
  'the kind of tournament': format.kind,
  'the venue': format.venue,
  ...movementOf(format).fixedAtStart(format),
});

function checkKeepsWhatIsDrawn({ format: old, rounds, entrants }: Tournament, format: Format): void {
  if (entrants) throw new TournamentRefusal('already-started', 'The bracket is drawn, so the format is fixed.');
  const wanted = fixedAtStart(format);
  const [changed] = Object.entries(fixedAtStart(old)).find(([words, value]) => wanted[words] !== value) ?? [];
  if (changed) throw new TournamentRefusal('already-started', `Play has begun, so ${changed} is fixed.`);
  const { qualifying, mixer } = choiceOf(format);
  if (rounds.length > ((qualifying ?? mixer)?.rounds ?? rounds.length)) {
    throw new TournamentRefusal('already-started', `Round ${rounds.length} is drawn already.`);
  }
}

function checkSuitsEntrants({ format: old, teams, singles }: Tournament, format: Format): void {
  if (partnersChange(old) !== partnersChange(format) && teams.length + singles.length > 0) {
    const reason = 'A mixer is entered by single players and the other formats by teams, so remove the entries first.';
    throw new TournamentRefusal('invalid-format', reason);
  }
  const places = movementOf(format).capacity(format);
  if (teams.length > places) {
    throw new TournamentRefusal(
      'invalid-format',
      `That format has ${places} places, and needs a place for every team.`,
    );
  }
}

/** Once play has begun, only what is yet to be drawn can change: the number of rounds, and the brackets. */
export function changeFormat(tournament: Tournament, format: Format): Tournament {
  if (hasStarted(tournament)) checkKeepsWhatIsDrawn(tournament, format);
  checkSuitsEntrants(tournament, format);
  return { ...tournament, format };
}
