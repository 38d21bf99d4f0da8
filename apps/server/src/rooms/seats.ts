import { playerIdSchema, roomCodeSchema } from '@42/protocol';
import { type Player, playerById, playersOf, type Room, type Visitor } from '@42/room';
import { z } from 'zod';
import { ApiError } from '../api-error.ts';
import type { Context } from '../trpc.ts';
import type { LiveRoom } from './live-rooms.ts';

export const seatSchema = z.object({ code: roomCodeSchema, playerId: playerIdSchema.optional() });

type Place = z.output<typeof seatSchema>;

/** The room, if it is in memory and the visitor has that seat there, or with no id any seat. */
export function tableOf({ rooms, visitor }: Context, { code, playerId }: Place): LiveRoom | undefined {
  const live = rooms.peek(code);
  const own = live ? playersOf(live.host.room, visitor) : [];
  return own.some(({ id }) => playerId === undefined || id === playerId) ? live : undefined;
}

/** Whoever tries too many wrong codes is shut out for a while, but never from a table where they sit. */
export async function roomFor(ctx: Context, code: string): Promise<LiveRoom> {
  const { rooms, limits, address } = ctx;
  const own = tableOf(ctx, { code });
  if (own) return own;
  await limits.check('wrong room codes', address);
  return rooms.find(code).catch(async (error) => {
    if (error instanceof ApiError) await limits.spend('wrong room codes', address);
    throw error;
  });
}

/** Another node may have seated the visitor a moment ago, so a stranger is turned away only after reading the log. */
export async function seatedRoomFor(ctx: Context, { code, playerId }: Place): Promise<LiveRoom> {
  const live = await roomFor(ctx, code);
  if (playerId !== undefined && !playerById(live.host.room, playerId)) await live.host.catchUp();
  return live;
}

const notYours = () => new ApiError('not-your-seat', 'That seat is not yours.');

/** The visitor's player of that id, or with no id their latest. An id only names a seat: the cookie owns it. */
export function viewerOf(room: Room, visitor: Visitor, playerId: string | undefined): Player | undefined {
  const own = playersOf(room, visitor);
  const player = playerId === undefined ? own.at(-1) : own.find(({ id }) => id === playerId);
  if (playerId !== undefined && !player) throw notYours();
  return player;
}

export function actorOf(room: Room, visitor: Visitor, playerId: string | undefined): Player {
  const player = viewerOf(room, visitor, playerId);
  if (!player) throw new ApiError('not-your-seat', 'You have no seat at this table.');
  return player;
}

/** Whose presence a viewer stands for. A demo plays on for as long as anyone watches. */
export const attendeeFor = (room: Room, viewer: Player | undefined): string | null =>
  room.mode === 'auto_play' ? room.hostId : (viewer?.id ?? null);

/** Whether the player needs no greeting before a command. */
export const isSettledIn = ({ attendance }: LiveRoom, { account }: Visitor, player: Player): boolean =>
  player.presence === 'present' && attendance.holds(player.id) && (!account || !!player.owner?.account);

/** Brings the room up to the moment, marks the player present, and ties their seat to an account that is new to it. */
export async function greet({ host, attendance }: LiveRoom, visitor: Visitor, player: Player | undefined) {
  await host.keepTime();
  const attendee = attendeeFor(host.room, player);
  if (attendee) await attendance.hear(attendee);
  if (visitor.account && player?.owner?.account === null) {
    await host.submit({ type: 'sign-in', playerId: player.id, account: visitor.account });
  }
}
