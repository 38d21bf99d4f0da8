// The only file that knows lucia, which is no longer kept up by its makers.
import { DrizzlePostgreSQLAdapter } from '@lucia-auth/adapter-drizzle';
import { Lucia, TimeSpan } from 'lucia';
import type { Db } from '../db/database.ts';
import type { HangUps } from '../people/hang-ups.ts';
import { digestOf, newToken } from '../tokens.ts';
import { sessions, type User, users } from './schema.ts';

export interface Sessions {
  /** Resolves with the token for the cookie. */
  open(userId: string): Promise<string>;
  accountOf(token: string): Promise<string | null>;
  /** Its sockets close with it. */
  close(token: string): Promise<void>;
  closeAll(userId: string, butToken?: string | null): Promise<void>;
  dropExpired(): Promise<void>;
}

/** Use renews a session. Lucia stores ids as they are, so it is given only a digest of the token. */
export function sessionsIn(db: Db, hangUps: HangUps): Sessions {
  const lucia = new Lucia(new DrizzlePostgreSQLAdapter(db, sessions, users), {
    sessionExpiresIn: new TimeSpan(90, 'd'),
    getUserAttributes: (user) => ({ isActive: (user as User).isActive }),
  });

  async function end(id: string): Promise<void> {
    await lucia.invalidateSession(id);
    hangUps.hangUp(id);
  }

  return {
    async open(userId) {
      const token = newToken();
      await lucia.createSession(userId, {}, { sessionId: digestOf(token) });
      return token;
    },
    async accountOf(token) {
      const { user } = await lucia.validateSession(digestOf(token));
      return user && 'isActive' in user && user.isActive ? user.id : null;
    },
    close: (token) => end(digestOf(token)),
    async closeAll(userId, butToken) {
      const kept = butToken && digestOf(butToken);
      for (const { id } of await lucia.getUserSessions(userId)) if (id !== kept) await end(id);
    },
    dropExpired: () => lucia.deleteExpiredSessions(),
  };
}
