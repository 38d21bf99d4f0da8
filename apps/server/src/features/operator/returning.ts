// A cookie belongs to a host name, so the server recognises no guest once the game's address has changed. These links
// give guests their identities back.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { and, eq, inArray } from 'drizzle-orm';
import { users } from '../../core/people/accounts-schema.ts';
import { mergeGuest, mergeIntoGuest } from '../../core/people/merge.ts';
import type { Services } from '../../core/services.ts';
import type { Context } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { ownTokenFile } from '../../platform/db/data-folder.ts';
import { digestOf, isToken, newToken } from '../../platform/tokens.ts';
import { newKey, takeKey } from './keys.ts';
import { operatorKeys } from './schema.ts';

/** The key follows a #, so that it is in no proxy's log and no link preview. */
const pathWith = (key: string) => `/return#${key}`;

/**
 * A link for whoever runs the server. At any address, it gives them their own guest identity and the operator's page.
 */
export const cutOwnLink = async (parts: Pick<Services, 'db' | 'clock'>) => pathWith(await newKey(parts, 'own-link'));

/** A link that hands all that is a guest's to whoever opens it. */
export async function cutReturnLink(parts: Pick<Services, 'db' | 'clock'>, guest: string): Promise<string> {
  if ((await parts.db.$count(users, eq(users.id, guest))) > 0) {
    throw new ApiError('malformed', 'Someone who has an account comes back by signing in.');
  }
  return pathWith(await newKey(parts, 'return-link', guest));
}

/** The guests who have played lately, but for the caller, each with where they have been. */
export async function recentGuests({ db, belongings, visitor }: Context) {
  const sightings = [];
  for (const { recent } of belongings.toReversed()) sightings.push(...((await recent?.(db)) ?? []));
  const everyone = sightings.flatMap(({ people }) => people);
  const accounts = await db.select({ id: users.id }).from(users).where(inArray(users.id, everyone));
  const known = new Set([visitor.person, ...accounts.map(({ id }) => id)]);
  const guests = new Map<string, { person: string; name: string; places: string[] }>();
  for (const { people, name, place } of sightings) {
    const [person] = people;
    if (!person || people.some((each) => known.has(each))) continue;
    const guest = guests.get(person) ?? { person, name, places: [] };
    guests.set(person, { ...guest, places: [...guest.places, place] });
  }
  return [...guests.values()];
}

/**
 * The guest cookie of whoever runs the server. It is kept in a file, so that a copy of the database does not give
 * anyone their seats.
 */
async function ownToken(dataDir: string): Promise<string> {
  const kept = await readFile(ownTokenFile(dataDir), 'utf8').catch(() => undefined);
  if (isToken(kept)) return kept;
  const token = newToken();
  await mkdir(dataDir, { recursive: true });
  await writeFile(ownTokenFile(dataDir), token, { mode: 0o600, flush: true });
  return token;
}

/** Makes this browser the owner's and the operator's. What it has already played at this address is merged in. */
async function becomeOwner(ctx: Context): Promise<{ hasOthersToLetIn: boolean }> {
  const { person, account } = ctx.visitor;
  const token = await ownToken(ctx.settings.DATA_DIR);
  const owner = digestOf(token);
  if (account) await mergeGuest(ctx, owner, account);
  else if (person !== owner) await mergeIntoGuest(ctx, person, owner);
  ctx.rememberGuest(token);
  ctx.rememberOperator(await newKey(ctx, 'cookie'));
  const others = await recentGuests({ ...ctx, visitor: { person: account ?? owner, account } });
  return { hasOthersToLetIn: others.length > 0 };
}

async function takeOver(ctx: Context, guest: string): Promise<void> {
  const { person, account } = ctx.visitor;
  // Any other link that was made for the guest would now bring nothing.
  await ctx.db.delete(operatorKeys).where(and(eq(operatorKeys.kind, 'return-link'), eq(operatorKeys.person, guest)));
  if (account) await mergeGuest(ctx, guest, account);
  else if (person !== guest) await mergeIntoGuest(ctx, guest, person);
  ctx.rememberGuest();
}

export async function comeBack(ctx: Context, key: string): Promise<{ hasOthersToLetIn: boolean }> {
  if (!ctx.canSetCookies) throw new ApiError('malformed', 'Open the link over HTTP: a socket cannot set a cookie.');
  if (await takeKey(ctx, 'own-link', key)) return becomeOwner(ctx);
  const guest = (await takeKey(ctx, 'return-link', key))?.person;
  if (!guest) {
    const advice =
      'If you used it here, your tables are in the lobby. Otherwise whoever runs the game can make another.';
    throw new ApiError('bad-seat-key', `That link has been used, or is too old. ${advice}`);
  }
  await takeOver(ctx, guest);
  return { hasOthersToLetIn: false };
}
