import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Move, View } from '@42/engine';
import { browserAt } from '../support/browser-calls.ts';
import type { PushService } from './push-service.ts';

const TRY_AGAIN_AFTER = 500;

/** Longer than the server leaves a notification that a stopped server had begun to send. */
const GIVE_UP_AFTER = 120_000;

type Phone = ReturnType<typeof browserAt>;

/**
 * Four people at a table that waits, who open the game only when a notification calls them. So one notification that is
 * lost stops their match for good.
 */
export class Family {
  /** Every move that the server has accepted. */
  readonly answered: Move[] = [];
  code = '';
  private isPlaying = true;
  private answering = Promise.resolve();

  static async gather(url: string, pushService: PushService): Promise<Family> {
    const family = new Family();
    for (const name of ['North', 'East', 'South', 'West']) {
      const phone = browserAt(url);
      await family.sit(phone, name);
      await phone.call('POST', '/api/user/push', { subscription: pushService.subscribe(() => family.answer(phone)) });
    }
    return family;
  }

  private async sit(phone: Phone, name: string): Promise<void> {
    if (this.code) return phone.call('POST', `/api/games/${this.code}/join`, { playerName: name });
    const table = { hostName: name, gameMode: 'multiplayer', absence: 'wait', rules: { allPass: 'forced' } };
    this.code = (await phone.call<{ room: { roomCode: string } }>('POST', '/api/games', table)).room.roomCode;
  }

  /** Someone who has been called tries again for as long as the server is out of reach. */
  private answer(phone: Phone): void {
    const tryToMove = (): Promise<void> | undefined =>
      this.isPlaying ? this.move(phone).catch(() => sleep(TRY_AGAIN_AFTER).then(tryToMove)) : undefined;
    this.answering = this.answering.then(tryToMove);
  }

  private async move(phone: Phone): Promise<void> {
    const path = `/api/games/${this.code}`;
    const { view, position } = await phone.call<{ view: View; position: number }>('GET', `${path}/view`);
    const [move] = view.legal;
    if (!move) return;
    await phone.call('POST', `${path}/move`, { move, position });
    this.answered.push(move);
  }

  /** Resolves once another notification has led to a move, which shows that none before it was lost. */
  async checkIsStillCalled(): Promise<void> {
    const start = performance.now();
    for (const moves = this.answered.length; this.answered.length === moves; await sleep(100)) {
      assert.ok(performance.now() - start < GIVE_UP_AFTER, `nobody at ${this.code} was called after ${moves} moves`);
    }
  }

  disperse(): Promise<void> {
    this.isPlaying = false;
    return this.answering;
  }
}
