import { playersOf } from '@42/room';
import { eq } from 'drizzle-orm';
import { users } from '../accounts/schema.ts';
import { replacePerson } from '../results/people.ts';
import { codesOf } from '../rooms/directory.ts';
import type { Services } from '../services.ts';

/** The account leaves its tables and its results. Its name stays in the chats and results that others share. */
export async function deleteAccount({ db, rooms, sessions }: Pick<Services, 'db' | 'rooms' | 'sessions'>, id: string) {
  for (const code of await codesOf(db, id)) {
    const { runner } = await rooms.find(code);
    for (const player of playersOf(runner.room, id)) {
      await runner.submit({ type: 'player', playerId: player.id, command: { type: 'leave' } });
    }
  }
  await replacePerson(db, id, null);
  await sessions.closeAll(id);
  await db.delete(users).where(eq(users.id, id));
}
