import { DECLARATIONS, parseDomino, RULE_CHOICES, SEATS } from '@42/engine';
import { BOT_SEATS, DIFFICULTIES, type Mode, type PlayerCommand, type RuleChoice, SPEEDS, type Speed } from '@42/room';
import { z } from 'zod';
import { roomCodeIn } from './room-code.ts';
import { chatTextSchema, nameSchema } from './text.ts';

/** One of these words, in any letter case, with a space or a dash for an underscore or the other way about. */
export function wordSchema<const Word extends string>(words: readonly Word[]) {
  const plain = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  const byPlainForm = new Map(words.map((word) => [plain(word), word]));
  const known = (value: unknown) => (typeof value === 'string' ? byPlainForm.get(plain(value)) : undefined);
  return z.preprocess<unknown, z.ZodEnum<{ [Each in Word]: Each }>, Word>(
    (value) => known(value) ?? value,
    z.enum(words),
  );
}

export const roomCodeSchema = z.string().max(500).overwrite(roomCodeIn);
export const playerIdSchema = z.string().max(64);
export const positionSchema = z.int().min(0);
export const seatSchema = wordSchema(SEATS);
export const declarationSchema = wordSchema(DECLARATIONS);
export const modeSchema = wordSchema(Object.keys(BOT_SEATS) as Mode[]);
export const difficultySchema = wordSchema(DIFFICULTIES);
export const botLevelsSchema = z.partialRecord(z.enum(SEATS), difficultySchema);
export const presetSchema = wordSchema(['classic', 'tournament', 'family']);
export const specialBidSchema = wordSchema(['plunge', 'splash']);
export const absenceSchema = wordSchema(['wait', 'bot']);
const speedSchema = z.enum(Object.keys(SPEEDS) as Speed[]);
export const marksToWinSchema = z.int().min(1).max(7);

export const dominoSchema = z.string().transform((text, context) => {
  const domino = parseDomino(text);
  if (!domino) context.addIssue('A domino is two numbers from 0 to 6, such as 6-4.');
  return domino ?? z.NEVER;
});

export const engineRulesSchema = z.object({
  marksToWin: marksToWinSchema,
  scoring: wordSchema(RULE_CHOICES.scoring),
  allPass: wordSchema(RULE_CHOICES.allPass),
  markBids: z.boolean(),
  handEnds: wordSchema(RULE_CHOICES.handEnds),
  nello: wordSchema(RULE_CHOICES.nello),
  nelloDoubles: z.array(wordSchema(RULE_CHOICES.nelloDoubles)).max(3).readonly(),
  followMeDoubles: z.array(wordSchema(RULE_CHOICES.followMeDoubles)).max(2).readonly(),
  plunge: z.boolean(),
  splash: z.boolean(),
  sevens: z.boolean(),
  sevensTies: wordSchema(RULE_CHOICES.sevensTies),
  plungeMarks: z.literal(RULE_CHOICES.plungeMarks),
  splashMarks: z.literal(RULE_CHOICES.splashMarks),
  variantMarks: z.literal(RULE_CHOICES.variantMarks),
  forcedBid: z.literal(RULE_CHOICES.forcedBid),
  partnerCalls: wordSchema(RULE_CHOICES.partnerCalls),
  nelloDoubleOrder: wordSchema(RULE_CHOICES.nelloDoubleOrder),
  plungeLead: wordSchema(RULE_CHOICES.plungeLead),
  markSteps: wordSchema(RULE_CHOICES.markSteps),
});

export const ruleChoiceSchema = z
  .strictObject({
    preset: presetSchema,
    ...engineRulesSchema.shape,
    hints: z.boolean(),
    teamChat: z.boolean(),
    lookBack: z.boolean(),
  } satisfies Record<keyof RuleChoice, z.ZodType>)
  .partial();

export const newRoomSchema = z.object({
  hostName: nameSchema,
  mode: modeSchema,
  difficulty: difficultySchema.optional(),
  botLevels: botLevelsSchema.optional(),
  rules: ruleChoiceSchema.optional(),
  start: z.enum(['host', 'full']).optional(),
  absence: absenceSchema.optional(),
  isListed: z.boolean().optional(),
});

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pass'), seat: seatSchema }),
  z.object({ type: z.literal('bid'), seat: seatSchema, amount: z.int(), special: specialBidSchema.optional() }),
  z.object({ type: z.literal('declare'), seat: seatSchema, declaration: declarationSchema }),
  z.object({ type: z.literal('play'), seat: seatSchema, domino: dominoSchema }),
]);

const NOT_A_CALL_LINK = 'A link to a call is a whole address that begins with https://.';

const callLinkSchema = z
  .url({ protocol: /^https$/, normalize: true, error: NOT_A_CALL_LINK })
  .max(500, 'A link to a call has at most 500 characters.');

const hostChoiceSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('absence'), value: absenceSchema }),
  z.object({ name: z.literal('playsForced'), value: z.boolean() }),
  z.object({ name: z.literal('callLink'), value: callLinkSchema.nullable() }),
]);

export const playerCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: moveSchema }),
  z.object({ type: z.literal(['draw', 'deal', 'acknowledge', 'continue', 'next-hand', 'rematch']) }),
  z.object({ type: z.literal(['lay-down', 'ask-take-back', 'start', 'come-back', 'ask-to-host', 'leave']) }),
  z.object({ type: z.literal('answer-take-back'), agree: z.boolean() }),
  z.object({
    type: z.literal('say'),
    id: z.string().regex(/^[\w-]{1,40}$/),
    text: chatTextSchema,
    teamOnly: z.boolean(),
  }),
  z.object({ type: z.literal('seat'), playerId: playerIdSchema, seat: seatSchema.nullable() }),
  z.object({ type: z.literal('answer-seat'), playerId: playerIdSchema, agree: z.boolean() }),
  z.object({ type: z.literal('rotate'), out: z.enum(['losers', 'in-turn']) }),
  z.object({ type: z.literal('choose'), choice: hostChoiceSchema }),
  z.object({ type: z.literal('rename'), name: nameSchema }),
  z.object({ type: z.literal(['remove', 'stand-in']), playerId: playerIdSchema }),
  z.object({ type: z.literal('add-bot'), seat: seatSchema }),
  z.object({ type: z.literal('set-level'), seat: seatSchema, level: difficultySchema }),
  z.object({ type: z.literal('set-speed'), speed: speedSchema }),
  z.object({ type: z.literal('set-rules'), rules: ruleChoiceSchema, difficulty: difficultySchema }),
  z.object({ type: z.literal('set-clock'), turnSeconds: z.int().min(10).max(300).nullable() }),
  z.object({ type: z.literal('set-listed'), isListed: z.boolean() }),
  z.object({ type: z.literal('answer-knock'), number: z.int(), admit: z.boolean() }),
]) satisfies z.ZodType<PlayerCommand>;
