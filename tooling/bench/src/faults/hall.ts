import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { browserAt } from '../support/browser-calls.ts';

const TEAMS = 16;
const REST = 150;

const FORMATS = [{ bracket: { lives: 2 } }, { league: { rounds: 3 } }];

interface Tournament {
  readonly code: string;
  readonly status: string;
  readonly matches: readonly { id: string; teams: (string | null)[]; games: number[][]; winner: string | null }[];
}

/** A director who runs tournaments and leagues in a hall, in turn, and notes each score that the server accepts. */
export class Hall {
  private readonly scores: { code: string; match: string; marks: number[] }[] = [];
  private readonly director: ReturnType<typeof browserAt>;
  private opened = 0;

  constructor(url: string) {
    this.director = browserAt(url);
  }

  private async call(method: string, path: string, body?: object): Promise<Tournament> {
    return (await this.director.call<{ tournament: Tournament }>(method, `/api/tournaments${path}`, body)).tournament;
  }

  private async open(): Promise<string> {
    const format = FORMATS[this.opened++ % FORMATS.length];
    const { code } = await this.call('POST', '', { name: 'Hall', venue: 'hall', ...format });
    const csv = Array.from({ length: TEAMS }, (_, team) => `North ${team},South ${team}`).join('\n');
    await this.call('POST', `/${code}/teams/import`, { csv });
    await this.call('POST', `/${code}/advance`, {});
    return code;
  }

  /** Enters the next match's score. It resolves with false if no match is left to score. */
  private async enterScore(code: string): Promise<boolean> {
    const { matches } = await this.call('GET', `/${code}`);
    const next = matches.find(({ teams, winner }) => teams.every(Boolean) && !winner);
    if (!next) return false;
    const marks = [7, this.scores.length % 7];
    await this.call('PUT', `/${code}/matches/${next.id}`, { marks });
    this.scores.push({ code, match: next.id, marks });
    return true;
  }

  /** A call that a fault stops is made again, and a tournament that it stops from opening is given up. */
  async run(goesOn: () => boolean): Promise<void> {
    let code: string | undefined;
    while (goesOn()) {
      await sleep(REST);
      code ??= await this.open().catch(() => undefined);
      if (code && !(await this.enterScore(code).catch(() => true))) code = undefined;
    }
  }

  /** Resolves with the number of scores, all of which are there. */
  async check(): Promise<number> {
    assert.ok(this.scores.length > 0, 'no score was entered, so nothing about scores was shown');
    for (const { code, match, marks } of this.scores) {
      const { games } = (await this.call('GET', `/${code}`)).matches.find(({ id }) => id === match) ?? {};
      assert.deepEqual(games, [marks], `${code} lost the score of ${match}`);
    }
    return this.scores.length;
  }
}
