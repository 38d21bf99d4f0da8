// The calls that keep the roster, and that say who is which member.
import { CLUB_LIMITS, memberContactSchema, memberNameSchema, rosterLineSchema } from '@42/protocol';
import { z } from 'zod';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { todayIn } from './days.ts';
import { checkIsMember, disconnect, makeLink, openLink, stepOut, takeOver } from './links.ts';
import { updateMember } from './members.ts';
import { changingClub, organiserReading } from './procedures.ts';
import { addMembers, changeMember, removeMember, rosterOf } from './roster.ts';

export const memberIdSchema = z.uuid('That is not the id of a member.');

const aboutMember = z.object({ member: memberIdSchema });

const linesSchema = z
  .array(rosterLineSchema)
  .min(1, 'There is nobody to add.')
  .max(CLUB_LIMITS.members, `A roster has at most ${CLUB_LIMITS.members} names.`);

const changesSchema = z
  .object({ name: memberNameSchema, contact: memberContactSchema, isOrganiser: z.boolean(), hasLeft: z.boolean() })
  .partial();

export const memberCalls = {
  roster: organiserReading.query(({ ctx }) => rosterOf(ctx.db, ctx.club)),

  addMembers: changingClub
    .input(z.object({ members: linesSchema }))
    .mutation(({ ctx, input }) =>
      ctx.organise((editing) => addMembers(editing, input.members, todayIn(editing.club, ctx.clock.now()))),
    ),

  changeMember: changingClub
    .input(aboutMember.extend({ changes: changesSchema }))
    .mutation(({ ctx, input: { member, changes } }) =>
      ctx.organise((editing) => changeMember(editing, member, changes, todayIn(editing.club, ctx.clock.now()))),
    ),

  removeMember: changingClub
    .input(aboutMember)
    .mutation(({ ctx, input }) => ctx.organise((editing) => removeMember(editing, input.member))),

  makeLink: changingClub
    .input(aboutMember)
    .mutation(({ ctx, input }) => ctx.organise((editing) => makeLink(editing, input.member))),

  disconnect: changingClub
    .input(aboutMember)
    .mutation(({ ctx, input }) => ctx.organise((editing) => disconnect(editing, input.member, ctx.visitor.person))),

  openLink: changingClub.input(z.object({ key: z.string().trim().max(200) })).mutation(async ({ ctx, input }) => {
    await spendOwnAndShared(ctx, 'joins');
    return ctx.change((visit) => openLink(visit, input.key, ctx.visitor.person));
  }),

  /** This device, or this account, stops being a member. The member stays on the roster. */
  stepOut: changingClub.mutation(({ ctx }) => ctx.change((visit) => stepOut(visit, ctx.visitor.person))),

  setOwnContact: changingClub
    .input(z.object({ contact: memberContactSchema }))
    .mutation(({ ctx, input: { contact } }) =>
      ctx.change(({ db, own }) => updateMember(db, checkIsMember(own).id, { contact })),
    ),

  takeOver: changingClub.mutation(({ ctx }) => ctx.change(takeOver)),
};
