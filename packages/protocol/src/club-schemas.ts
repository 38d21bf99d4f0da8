import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { lineOfText, paragraphs } from './text.ts';
import { entrantNameSchema } from './tournament-schemas.ts';

export const CLUB_LIMITS = {
  members: 2000,
  events: 5000,
  seasons: 200,
  /** How many devices, or accounts, may be one member. */
  devices: 10,
  notice: 2000,
  contact: LIMITS.contact,
} as const;

/** Text that may be left blank, and is then empty. */
const orBlank = (schema: z.ZodType<string, string>) =>
  z.string().transform((text, { addIssue }) => {
    if (text.trim() === '') return '';
    const { data, error } = schema.safeParse(text);
    for (const { message } of error?.issues ?? []) addIssue(message);
    return data ?? z.NEVER;
  });

export const clubNameSchema = lineOfText("A club's name", LIMITS.title);
export const clubNoticeSchema = orBlank(paragraphs('A notice', CLUB_LIMITS.notice));
export const seasonNameSchema = lineOfText("A season's name", LIMITS.fullName);
export const memberContactSchema = orBlank(lineOfText("A member's contact details", CLUB_LIMITS.contact));
export const memberNameSchema = entrantNameSchema("A member's name", LIMITS.fullName);

export const rosterLineSchema = z.object({ name: memberNameSchema, contact: memberContactSchema.default('') });

export type RosterLine = z.output<typeof rosterLineSchema>;

/** Two names with the same key are one member's. A phone types a curly apostrophe where a computer types a straight one. */
export const memberKeyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replaceAll('’', "'");
