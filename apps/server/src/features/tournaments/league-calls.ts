// The calls with which a league's teams arrange their own matches.
import { arrangementSchema, contactSchema, entrantIdSchema } from '@42/protocol';
import { type Arrangement, matchById, sideOfPlayer, substitutesOf, teamOfPlayer } from '@42/tournament';
import { z } from 'zod';
import type { Services } from '../../core/services.ts';
import { ApiError } from '../../platform/api-error.ts';
import { memberClaimedBy } from './claims.ts';
import { contactsShownTo, speaksFor, withContact } from './contacts.ts';
import { rosterContactsOf } from './in-club.ts';
import { isDirector } from './people.ts';
import { changing, reading } from './procedures.ts';
import { unlessGone } from './referee.ts';
import { readTournament } from './rows.ts';
import type { Stored } from './schema.ts';
import { withChange } from './store.ts';
import { entrantCode } from './team-codes.ts';

const MAX_CONTACTS_AT_ONCE = 50;

const notAllowed = (reason: string) => new ApiError('not-the-director', reason);

/** Whether the match has a table online at which dominoes have been dealt. */
async function isDealtOnline({ db, rooms }: Pick<Services, 'db' | 'rooms'>, code: string, match: string) {
  const { sitting } = matchById((await readTournament(db, code)).tournament, match);
  const room = sitting?.room && (await rooms.read(sitting.room.code).catch(unlessGone));
  return !!room && room.matchNumber > 0;
}

function checkMayArrange(stored: Stored, person: string, change: Arrangement, isDealt: boolean): void {
  if (isDirector(stored, person)) return;
  const { tournament } = stored;
  const player = memberClaimedBy(stored, person)?.id;
  const match = matchById(tournament, change.match);
  if (!player || sideOfPlayer(tournament, match, player) === undefined) {
    throw notAllowed("Only the director, or one of the match's teams with its team's code, can arrange that match.");
  }
  if (change.type !== 'name-substitute') return;
  if (teamOfPlayer(tournament, player)?.id !== change.team) throw notAllowed('A team names only its own substitutes.');
  // A player has their substitute's link, and would see their partner's hand by opening it in the middle of a game.
  if (isDealt || match.sitting?.games[0]) {
    throw notAllowed('That match has begun, so only the director can change who plays it.');
  }
}

export const leagueCalls = {
  arrange: changing
    .input(z.object({ change: arrangementSchema }))
    .mutation(async ({ ctx, input: { code, change } }) => {
      const isDealt = await isDealtOnline(ctx, code, change.match);
      return ctx.change((stored) => {
        checkMayArrange(stored, ctx.person, change, isDealt);
        return withChange(stored, change, ctx.context);
      });
    }),

  /**
   * The contact details that the caller may see, and the codes of the substitutes whom they may let in. A page names the
   * revision that it shows, so that it asks again after each change.
   */
  contacts: reading.input(z.object({ revision: z.int().optional() })).query(async ({ ctx }) => {
    const { stored, person } = ctx;
    const substitutes = substitutesOf(stored.tournament).filter(({ id }) => speaksFor(stored, person, id));
    return {
      contacts: contactsShownTo(stored, person, await rosterContactsOf(ctx, stored)),
      substituteCodes: Object.fromEntries(substitutes.map(({ id }) => [id, entrantCode(stored, id)])),
    };
  }),

  setContacts: changing
    .input(
      z.object({
        contacts: z.array(z.object({ player: entrantIdSchema, contact: contactSchema })).max(MAX_CONTACTS_AT_ONCE),
      }),
    )
    .mutation(({ ctx, input }) =>
      ctx.change((before) =>
        input.contacts.reduce(
          (stored, { player, contact }) => withContact(stored, ctx.person, player, contact),
          before,
        ),
      ),
    ),
};
