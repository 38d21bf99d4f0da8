import { RuleError, type RuleErrorCode } from '@42/engine';
import { capital } from '@42/engine/internal';

export type RefusalCode =
  | RuleErrorCode
  | 'not-your-seat'
  | 'not-the-host'
  | 'not-the-shaker'
  | 'no-such-player'
  | 'room-full'
  | 'room-finished'
  | 'seat-taken'
  | 'already-started'
  | 'trick-not-acknowledged'
  | 'cannot-lay-down'
  | 'cannot-take-back'
  | 'team-chat-off'
  | 'stale-position'
  | 'name-taken'
  | 'already-seated'
  | 'bad-seat-key'
  | 'table-reserved'
  | 'too-soon';

/** A command or request that is not allowed. Its message is a sentence for whoever asked. */
export class Refusal<Code extends string = RefusalCode> extends Error {
  override readonly name = 'Refusal';
  readonly code: Code;

  constructor(code: NoInfer<Code>, message: string) {
    super(message);
    this.code = code;
  }
}

export const noSeat = (): Refusal => new Refusal('not-your-seat', 'You have no seat at this table.');

/** Asks the engine, and turns its objection into a refusal. */
export function byTheRules<Answer>(ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new Refusal(error.code, `${capital(error.message)}.`);
  }
}
