// Finds e-mail addresses and phone numbers in names. Anyone with a tournament's link can read its names, so they must
// hold neither.
import type { TeamMember, Tournament } from './tournament.ts';

/** The lookbehind lets a match start only at the start of a word, so that a long word is scanned once. */
const EMAIL_ADDRESS = /(?<![^\s@＠])[^\s@＠]+ ?[@＠] ?[^\s@＠.,]+[.,]\p{L}{2}[^\s@＠]*/gu;

const DIGITS_IN_GROUPS = /[+(]{0,2}\p{Nd}(?:[\s().\p{Dash}]{0,3}\p{Nd})*/gu;

/** Dominoes and years are digits in groups too: "6-4 5-5 5-0 4-1 3-2" and "1985-1986" may name a team. */
function isPhoneNumber(run: string): boolean {
  const sizes = (run.match(/\p{Nd}+/gu) ?? []).map((group) => group.length);
  const digits = sizes.reduce((sum, size) => sum + size, 0);
  const endsAsLocalNumber = sizes.at(-2) === 3 && sizes.at(-1) === 4;
  return endsAsLocalNumber || sizes.some((size) => size >= 7) || (digits >= 9 && sizes.some((size) => size > 1));
}

function replaceContacts(text: string, replacement: (hint: string) => string): string {
  return text
    .replace(EMAIL_ADDRESS, (address) => replacement(`${[...address].slice(0, 3).join('')}…`))
    .replace(DIGITS_IN_GROUPS, (run) => (isPhoneNumber(run) ? replacement(`…${[...run].slice(-2).join('')}`) : run));
}

/** Hides each address or phone number, leaving just enough of it for a director to tell whose it was. */
export const maskContacts = (name: string): string => replaceContacts(name, (hint) => hint);

export const hasContact = (text: string): boolean => maskContacts(text) !== text;

/** Whether the text has an address or a phone number, and no other letters that could be somebody's name. */
export const isOnlyContacts = (text: string): boolean =>
  hasContact(text) && !/\p{L}/u.test(replaceContacts(text, () => ''));

/** New names with a contact in them are refused, but a stored tournament may have some. */
export function withContactsMasked(tournament: Tournament): Tournament {
  const masked = <Named extends TeamMember>(named: Named): Named => ({
    ...named,
    name: maskContacts(named.name),
    formerNames: named.formerNames?.map(maskContacts),
  });
  return {
    ...tournament,
    teams: tournament.teams.map((team) => ({
      ...masked(team),
      players: team.players.map(masked),
    })),
    singles: tournament.singles.map(masked),
    lineupChanges: tournament.lineupChanges.map((change) => ({ ...change, player: masked(change.player) })),
  };
}
