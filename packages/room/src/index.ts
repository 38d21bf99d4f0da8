export type { Command, PlayerCommand } from './commands.ts';
export { openPractice, type Practice } from './decide/practice.ts';
export { type Opening, openRoom, playerNamed } from './decide/seating.ts';
export type { Entry, RoomEvent } from './events.ts';
export { evolve, replay } from './evolve/evolve.ts';
export { type Clock, clockOf } from './host/clock.ts';
export { type Commit, hostRoom, type Journal, type RoomHost, type Surroundings } from './host/host-room.ts';
export { pending } from './pending.ts';
export { humans, playerAt, playerById, playersOf } from './players.ts';
export { byTheRules, Refusal, type RefusalCode } from './refusal.ts';
export { type Phase, type Player, type Presence, phaseOf, type Room, type Visitor } from './room.ts';
export { type ChatView, ownView, type PlayerView, type RoomView, roomView, sharedView } from './room-view.ts';
export {
  type Aids,
  BOT_SEATS,
  type Difficulty,
  type Mode,
  type Preset,
  type RuleChoice,
  type Settings,
  SPEEDS,
  type Speed,
  settingsFor,
} from './settings.ts';
export { type PacedView, type Screen, screenFor } from './trick-pause.ts';
