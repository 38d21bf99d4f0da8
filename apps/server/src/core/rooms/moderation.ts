// What the server checks before a room hears a person, since a room knows nothing of accounts, blocks or words.
import { QUICK_PHRASES } from '@42/protocol';
import {
  humans,
  isInPlay,
  type Player,
  type PlayerCommand,
  playerById,
  playersOf,
  type Room,
  type RoomRunner,
  seatedHumans,
} from '@42/room';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { isBlockedByAny } from '../people/blocks.ts';
import type { Context } from '../trpc.ts';
import { censorChat, checkPublicName } from '../words/word-filter.ts';

/** Those whose blocks keep someone from a table: its players, and its host even while only watching. */
const keepersOf = (room: Room): Player[] =>
  humans(room).filter(({ id, seat }) => seat || (id === room.hostId && room.terms.seating === 'hosted'));

async function isBlockedAt(db: Db, room: Room, people: readonly string[]): Promise<boolean> {
  const others = keepersOf(room).filter((keeper) => !keeper.people.some((person) => people.includes(person)));
  const blockers = others.flatMap((keeper) => keeper.people);
  return isBlockedByAny(db, people, blockers);
}

async function checkIsWelcome(db: Db, room: Room, people: readonly string[]): Promise<void> {
  const hasSeat = seatedHumans(room).some((player) => player.people.some((person) => people.includes(person)));
  if (hasSeat || !(await isBlockedAt(db, room, people))) return;
  throw new ApiError('blocked', 'Somebody at this table would rather not play with you. Please try another.');
}

export async function checkAtDoor({ db, visitor: { person } }: Context, room: Room, name?: string): Promise<void> {
  if (name && room.terms.talk === 'guarded' && !playersOf(room, person).some((own) => own.name === name))
    checkPublicName(name);
  if (room.terms.seating !== 'reserved') await checkIsWelcome(db, room, [person]);
}

function moderateChat({ visitor }: Context, room: Room, text: string): string {
  const names = room.players.map(({ name }) => name);
  if (visitor.account || QUICK_PHRASES.includes(text)) return censorChat(text, names);
  throw new ApiError(
    'quick-phrases-only',
    'Among strangers a guest has only the quick phrases. Sign in to write more.',
  );
}

/**
 * Checks a command against blocks and the word filter, and returns it with any chat censored. Throws if it is refused.
 */
export async function moderate(ctx: Context, room: Room, command: PlayerCommand): Promise<PlayerCommand> {
  if (command.type === 'say' && room.terms.talk === 'guarded')
    return { ...command, text: moderateChat(ctx, room, command.text) };
  if (command.type === 'rename' && room.terms.talk === 'guarded') checkPublicName(command.name);
  if (command.type === 'set-listed' && command.isListed) for (const { name } of humans(room)) checkPublicName(name);
  const mover = command.type === 'seat' && command.seat && playerById(room, command.playerId);
  if (mover && mover.people.length > 0) await checkIsWelcome(ctx.db, room, mover.people);
  return command;
}

/**
 * A block may come after its two people have sat down together. So before anything that could start a match, whoever
 * is blocked is made to stand up.
 */
export async function unseatBlocked(db: Db, runner: RoomRunner, { type }: PlayerCommand): Promise<void> {
  if ((type !== 'rematch' && type !== 'start') || isInPlay(runner.room)) return;
  // At most tables nobody has blocked anybody. One query shows that, where one for each seat would each wait its turn.
  const everyone = keepersOf(runner.room).flatMap(({ people }) => people);
  if (!(await isBlockedByAny(db, everyone, everyone))) return;
  // The latest to come goes first, so that of two who have blocked each other the earlier stays.
  for (const { id: playerId, people } of seatedHumans(runner.room).toReversed()) {
    if (await isBlockedAt(db, runner.room, people)) await runner.submit({ type: 'unseat', playerId });
  }
}
