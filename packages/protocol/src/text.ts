import { z } from 'zod';
import { clip, LIMITS } from './limits.ts';

/** Control characters, broken surrogates, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

const tidy = (text: string) => text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim().normalize();

const isVisible = (text: string) => /[^\p{Default_Ignorable_Code_Point}\s]/u.test(text);

/** One line of a user's text, tidied and limited. `what` begins its messages: "A name". */
export const lineOfText = (what: string, most: number) =>
  z
    .string(`${what} is required, as text.`)
    .overwrite(tidy)
    .refine(isVisible, `${what} cannot be blank.`)
    .refine((text) => clip(text, most) === text, `${what} can have at most ${most} characters.`)
    .meta({ maxLength: most });

export const nameSchema = lineOfText('A name', LIMITS.name);

export const chatTextSchema = lineOfText('A message', LIMITS.chatMessage);
