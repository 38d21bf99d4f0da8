// The two kinds of call about one club: those that read it, and those that change it.
import { roomCodeSchema } from '@42/protocol';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { tell } from '../../core/people/topic.ts';
import { type Context, procedure } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { checkIsOrganiser, organisersOf, ownMember, readClub } from './clubs.ts';
import { type Club, clubMembers, clubs, type Member } from './schema.ts';

const GUESSES = 'wrong club codes from this network';

/** A network that guesses at codes is shut out for a while. */
async function findClub({ db, limits, address }: Context, code: string): Promise<Club> {
  await limits.check(GUESSES, address);
  return readClub(db, code).catch(async (error) => {
    if (error instanceof ApiError) await limits.spend(GUESSES, address);
    throw error;
  });
}

export const readingClub = procedure.input(z.object({ code: roomCodeSchema })).use(async ({ ctx, input, next }) => {
  const club = await findClub(ctx, input.code);
  return next({ ctx: { club, own: await ownMember(ctx.db, club.code, ctx.visitor.person) } });
});

export const organiserReading = readingClub.use(({ ctx, next }) => next({ ctx: { own: checkIsOrganiser(ctx.own) } }));

/** A change to a club, under its lock. `own` is the member who makes it. */
export interface Editing<Own = Member> {
  readonly db: Db;
  readonly club: Club;
  readonly own: Own;
}

/** The organisers, and everyone else whose phone shows something of the club that is for them alone. */
async function peopleIn(db: Db, club: string): Promise<string[]> {
  const members = await db.select({ people: clubMembers.people }).from(clubMembers).where(eq(clubMembers.club, club));
  return members.flatMap(({ people }) => people);
}

const organisingPeople = async (db: Db, club: string) => (await organisersOf(db, club)).flatMap(({ people }) => people);

export const changingClub = readingClub.use(async ({ ctx, next }) => {
  const { code } = ctx.club;
  const { person } = ctx.visitor;
  await ctx.limits.spend('changes to clubs', person);

  /** Makes the change wholly or not at all. Whatever it is, it may not take away the club's last organiser. */
  async function change<Reply>(how: (editing: Editing<Member | undefined>) => Promise<Reply>): Promise<Reply> {
    const { reply, members, organisers } = await ctx.db.transaction(async (db) => {
      const club = await readClub(db, code, { isLocked: true });
      const before = await organisingPeople(db, code);
      const members = await peopleIn(db, code);
      const reply = await how({ db, club, own: await ownMember(db, code, person) });
      const after = await organisingPeople(db, code);
      const active = new Date(ctx.clock.now());
      const kept = await db.update(clubs).set({ active }).where(eq(clubs.code, code)).returning({ code: clubs.code });
      if (kept.length > 0 && before.length > 0 && after.length === 0) {
        const advice = 'First make another member an organiser, and have them open their link.';
        throw new ApiError('last-organiser', `That would leave the club with no organiser. ${advice}`);
      }
      return { reply, members, organisers: [...before, ...after] };
    });
    ctx.rememberGuest();
    tell(ctx.bus, [person, ...members], 'clubs');
    // Who organises the club is also who directs its events.
    tell(ctx.bus, organisers, 'tournaments');
    return reply;
  }

  const organise = <Reply>(how: (editing: Editing) => Promise<Reply>) =>
    change((editing) => how({ ...editing, own: checkIsOrganiser(editing.own) }));

  return next({ ctx: { change, organise } });
});
