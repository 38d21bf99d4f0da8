import {
  CLUB_LIMITS,
  clubNameSchema,
  clubNoticeSchema,
  daySchema,
  memberKeyOf,
  memberNameSchema,
  roomCodeSchema,
  seasonNameSchema,
  timeZoneSchema,
} from '@42/protocol';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { tell } from '../../core/people/topic.ts';
import { newCode } from '../../core/rooms/new-code.ts';
import { type Context, procedure, router } from '../../core/trpc.ts';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { ownClubs } from './clubs.ts';
import { todayIn } from './days.ts';
import { checkEventsAreOver, moveEvent, placeOfEvent } from './events.ts';
import { SHEET_NAMES, SHEETS } from './exports.ts';
import { memberCalls, memberIdSchema } from './member-calls.ts';
import { pageOf } from './page.ts';
import { changingClub, organiserReading, readingClub } from './procedures.ts';
import { memberRecord, reassign } from './records.ts';
import { clubMembers, clubSeasons, clubs } from './schema.ts';
import { removeSeason, saveSeason } from './seasons.ts';

const detailsSchema = z.object({ name: clubNameSchema, timeZone: timeZoneSchema });

const newClubSchema = detailsSchema.extend({ organiser: memberNameSchema });

const whoseSchema = z.union([z.object({ member: memberIdSchema }), z.object({ guest: memberNameSchema })]);

/** Its maker is its first member and organiser, and its first season is this calendar year. */
function createClub({ db, clock, visitor }: Context, { organiser, ...details }: z.infer<typeof newClubSchema>) {
  const year = todayIn(details, clock.now()).slice(0, 4);
  const first = { name: organiser, nameKey: memberKeyOf(organiser), isOrganiser: true, people: [visitor.person] };
  return db.transaction(async (transaction) => {
    for (;;) {
      const row = { code: newCode(), active: new Date(clock.now()), ...details };
      const inserted = await transaction.insert(clubs).values(row).onConflictDoNothing().returning();
      if (inserted.length === 0) continue;
      await transaction.insert(clubSeasons).values({ club: row.code, firstDay: `${year}-01-01`, name: year });
      await transaction.insert(clubMembers).values({ club: row.code, ...first });
      return row.code;
    }
  });
}

export const clubRouter = router({
  ...memberCalls,

  create: procedure.input(newClubSchema).mutation(async ({ ctx, input }) => {
    await spendOwnAndShared(ctx, 'new clubs');
    const code = await createClub(ctx, input);
    ctx.rememberGuest();
    tell(ctx.bus, [ctx.visitor.person], 'clubs');
    return { code };
  }),

  mine: procedure.query(({ ctx }) => ownClubs(ctx.db, ctx.visitor.person)),

  read: readingClub.input(z.object({ season: daySchema.optional() })).query(({ ctx, input }) => {
    // This gives a newcomer their cookie before they open a member's link, and keeps a member's from running out.
    ctx.rememberGuest();
    return pageOf(ctx.db, ctx.club, ctx.own, ctx.clock.now(), input.season);
  }),

  record: readingClub
    .input(z.object({ whose: whoseSchema }))
    .query(({ ctx, input }) => memberRecord(ctx.db, ctx.club, input.whose)),

  sheet: readingClub
    .input(z.object({ sheet: z.enum(SHEET_NAMES), season: daySchema.optional() }))
    .query(({ ctx: { db, club, own, clock }, input }) =>
      SHEETS[input.sheet]({ db, club, own, now: clock.now(), day: input.season }),
    ),

  event: organiserReading
    .input(z.object({ event: roomCodeSchema }))
    .query(({ ctx, input }) => placeOfEvent(ctx.db, ctx.club, input.event)),

  /** Changes only what is given, so that two organisers do not undo each other. */
  edit: changingClub
    .input(detailsSchema.extend({ notice: clubNoticeSchema }).partial())
    .mutation(({ ctx, input: { code, ...changes } }) =>
      ctx.organise(async ({ db, club }) => {
        await db
          .update(clubs)
          .set({ ...club, ...changes })
          .where(eq(clubs.code, code));
      }),
    ),

  saveSeason: changingClub
    .input(z.object({ name: seasonNameSchema, firstDay: daySchema, was: daySchema.optional() }))
    .mutation(({ ctx, input: { name, firstDay, was } }) =>
      ctx.organise((editing) => saveSeason(editing, { name, firstDay }, was)),
    ),

  removeSeason: changingClub
    .input(z.object({ firstDay: daySchema }))
    .mutation(({ ctx, input }) => ctx.organise((editing) => removeSeason(editing, input.firstDay))),

  moveEvent: changingClub
    .input(z.object({ event: roomCodeSchema, day: daySchema }))
    .mutation(({ ctx, input }) => ctx.organise((editing) => moveEvent(editing, input.event, input.day))),

  reassign: changingClub
    .input(
      z.object({
        whose: whoseSchema,
        events: z.array(roomCodeSchema).min(1, 'Tick at least one event.').max(CLUB_LIMITS.events),
        to: memberIdSchema.nullable(),
      }),
    )
    .mutation(({ ctx, input }) => ctx.organise((editing) => reassign(editing, input.whose, input.events, input.to))),

  /** Its events become ordinary tournaments, which are tidied away once they have been idle long enough. */
  remove: changingClub.mutation(({ ctx }) =>
    ctx.organise(async (editing) => {
      await checkEventsAreOver(editing);
      await editing.db.delete(clubs).where(eq(clubs.code, editing.club.code));
    }),
  ),
});
