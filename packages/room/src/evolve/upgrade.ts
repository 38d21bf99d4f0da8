import { SEATS, type Seat } from '@42/engine';
import { ENTRY_VERSION, type Entry, type EventOf, type RoomEvent } from '../events.ts';
import { BOT_SEATS, type Mode } from '../modes.ts';
import { isSameName } from '../players.ts';
import type { Booking, ChatLine, Message, Player, StandingTable, TallyLine } from '../room.ts';
import { type RoomSettings, wholeRules } from '../settings.ts';
import { type TableKind, USUAL_CHOICES } from '../terms.ts';

/** Version 2 had these flags in place of a kind and choices. */
interface Policy {
  readonly openHands: boolean;
  readonly turnSeconds: number | null;
  readonly startsWhenFull: boolean;
  readonly isOneHand?: true;
  readonly reserved?: Booking & { readonly startsShort: boolean; readonly isPrivate: boolean };
  readonly isListed?: boolean;
  readonly playNow?: { readonly fillsAt: number };
}

type FromPolicy = 'kind' | 'choices' | 'booking';

interface Standing2 extends Omit<StandingTable, FromPolicy | 'hostId' | 'players' | 'tally' | 'chat'> {
  readonly policy: Policy;
  readonly players: readonly (Omit<Player, 'presence' | 'placeSince'> & { presence: 'present' | 'away' | 'covered' })[];
  readonly tally: readonly Pick<TallyLine, 'name' | 'won' | 'played'>[];
  readonly chat: readonly (Omit<Message, 'id'> & { id: string | null })[];
}

type Version2 =
  | (Omit<EventOf<'opened'>, FromPolicy> & { policy: Policy })
  | { type: 'recapped'; standing: Standing2; at: number }
  | { type: 'covered'; playerId: string; at: number }
  | Exclude<RoomEvent, EventOf<'opened' | 'recapped'>>;

/** In version 1 a seat belonged to a browser, and to its account if it had one. */
type Version1 =
  | { type: 'opened'; code: string; mode: Mode; settings: RoomSettings; startsWhenFull: boolean; at: number }
  | {
      type: 'joined';
      name: string;
      seat: Seat | null;
      owner: { guest: string; account: string | null } | null;
      at: number;
    }
  | { type: 'signed-in'; playerId: string; account: string; at: number }
  | Exclude<Version2, { type: 'opened' | 'joined' }>;

function fromVersion1(event: Version1): Version2 {
  switch (event.type) {
    case 'opened': {
      const { mode, startsWhenFull, settings, ...kept } = event;
      const openedWithBots = BOT_SEATS[mode];
      // Version 1 had no house rules. It played Classic's, except that a tie in sevens went to the bidders.
      return {
        ...kept,
        settings: { ...settings, rules: wholeRules({ ...settings.rules, sevensTies: 'bidders' }) },
        openedWithBots,
        policy: { openHands: openedWithBots.length === SEATS.length, turnSeconds: null, startsWhenFull },
      };
    }
    case 'joined': {
      const { owner, ...kept } = event;
      return { ...kept, person: owner && (owner.account ?? owner.guest) };
    }
    case 'signed-in':
      return { type: 'handed-over', playerId: event.playerId, people: [event.account], at: event.at };
    default:
      return event;
  }
}

function kindOf({ openHands, isOneHand, reserved, playNow, isListed }: Policy): TableKind {
  if (openHands) return 'demo';
  if (isOneHand) return 'practice';
  if (reserved) return reserved.isPrivate ? 'duplicate' : 'tournament';
  if (playNow) return 'play-now';
  return isListed ? 'open' : 'private';
}

/** A table that started when full was opened over REST, and keeps its bots. Any other private table now waits. */
function fromPolicy(policy: Policy): Pick<StandingTable, FromPolicy> {
  const { startsWhenFull, turnSeconds, reserved, playNow } = policy;
  return {
    kind: kindOf(policy),
    choices: {
      ...USUAL_CHOICES,
      ...(startsWhenFull && { start: 'full', absence: 'bot' }),
      startsBy: reserved?.startsShort ? reserved.until : (playNow?.fillsAt ?? null),
      turnSeconds,
    },
    booking: reserved ? { title: reserved.title, link: reserved.link, until: reserved.until } : null,
  };
}

/** Version 2 had fewer house rules, and played the first value of each one that it lacked. */
const withEveryRule = (settings: RoomSettings): RoomSettings => ({ ...settings, rules: wholeRules(settings.rules) });

function fromStanding2({ policy, players, tally, chat, ...kept }: Standing2): StandingTable {
  return {
    ...kept,
    settings: withEveryRule(kept.settings),
    ...fromPolicy(policy),
    hostId: null,
    players: players.map(({ presence, ...player }) => ({
      ...player,
      presence: presence === 'covered' ? 'gone' : presence,
      placeSince: kept.createdAt,
    })),
    tally: tally.map((line) => {
      const player = players.find(({ name, level }) => !level && isSameName(name, line.name));
      return { ...line, playerId: player?.id ?? null, people: player?.people ?? [] };
    }),
    chat: chat.map(
      ({ id, text, ...line }): ChatLine =>
        id === null ? { ...line, id, readers: null, news: { type: 'worded', text } } : { ...line, id, text },
    ),
  };
}

function fromVersion2(event: Version2): RoomEvent {
  switch (event.type) {
    case 'opened': {
      const { policy, ...kept } = event;
      return { ...kept, settings: withEveryRule(kept.settings), ...fromPolicy(policy) };
    }
    case 'rules-set':
      return { ...event, settings: withEveryRule(event.settings) };
    case 'recapped':
      return { ...event, standing: fromStanding2(event.standing) };
    case 'covered':
      return { ...event, type: 'marked-gone' };
    default:
      return event;
  }
}

/** A stored entry's events in today's shapes. Nothing else knows the old ones. */
export function upgrade({ version, events }: Entry): readonly RoomEvent[] {
  if (version > ENTRY_VERSION) throw new Error(`This room was stored by a newer release, in format ${version}`);
  if (version === 1) return (events as readonly Version1[]).map(fromVersion1).map(fromVersion2);
  return version === 2 ? (events as readonly Version2[]).map(fromVersion2) : events;
}
