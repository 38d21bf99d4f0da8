export { seededRandom } from '@42/engine';
export { bySeat } from '@42/engine/internal';
export type { DoorCommand, HostChoice, PlayerCommand, Seeker } from './commands.ts';
export { isDealt, type WhyNotCounted, whyNoLoss, whyNotCounted, wouldWalkOut } from './counting.ts';
export { mayAnswer } from './decide/door.ts';
export { playerNamed } from './decide/entering.ts';
export {
  type Opening,
  openPlayNow,
  openPractice,
  openReserved,
  openRoom,
  type ReservedOpening,
} from './decide/opening.ts';
export { fillsAt } from './decide/play-now.ts';
export { isSeatFixed } from './decide/seat-requests.ts';
export { type Entry, isFreshStart, type RoomEvent } from './events.ts';
export { replay } from './evolve/evolve.ts';
export { BOT_SEATS, type Mode } from './modes.ts';
export type { News } from './news.ts';
export { PATIENCE } from './patience.ts';
export { FOR_SHOW, pending, waitsForMove } from './pending.ts';
export {
  hostOf,
  humans,
  isSameName,
  peopleMet,
  playerAt,
  playerById,
  playerFor,
  playersBySeat,
  playersOf,
  type RoomViewer,
  seatedHumans,
} from './players.ts';
export { byTheRules, Refusal, type RefusalCode } from './refusal.ts';
export {
  type Booking,
  type ChatLine,
  type Flaw,
  isInPlay,
  type Player,
  phaseOf,
  type Room,
  type RoomPhase,
  type StakeStatus,
} from './room.ts';
export { type Clock, clockOf } from './runner/clock.ts';
export { createQueue } from './runner/queue.ts';
export type { Commit, Journal } from './runner/replica.ts';
export { type RoomRunner, type RunnerParts, runRoom } from './runner/run-room.ts';
export type { Think } from './runner/thinker.ts';
export {
  type BotLevels,
  DIFFICULTIES,
  type Difficulty,
  isRated,
  type Preset,
  type RoomSettings,
  type RuleChoice,
  SPEEDS,
  type Speed,
  settingsFor,
  wholeRules,
} from './settings.ts';
export {
  isRatedMatch,
  losersByLeaving,
  peopleAtStakeAgainstBots,
  stakeAt,
  stakeHolders,
} from './stakes.ts';
export { joinViews, type RoomView } from './view/join-views.ts';
export { type PrivateView, privateView } from './view/private-view.ts';
export { roomView } from './view/room-view.ts';
export { type PlayerView, type SharedView, sharedView } from './view/shared-view.ts';
