export { changesBetween } from './changes.ts';
export {
  CLUB_LIMITS,
  clubNameSchema,
  clubNoticeSchema,
  memberContactSchema,
  memberKeyOf,
  memberNameSchema,
  type RosterLine,
  rosterLineSchema,
  seasonNameSchema,
} from './club-schemas.ts';
export { DAILY_LEVEL, DAILY_RULES, DAILY_SEAT, DAYS_TO_LIST, dateOf, dayOf, type WhyUnlisted } from './daily.ts';
export { ERROR_STATUS, type ErrorCode } from './errors.ts';
export { type FeedUpdate, type Followed, IDENTITY_CHANGED, withUpdate } from './feed.ts';
export {
  absenceSchema,
  botLevelsSchema,
  declarationSchema,
  difficultySchema,
  dominoSchema,
  engineRulesSchema,
  marksToWinSchema,
  modeSchema,
  moveSchema,
  newRoomSchema,
  playerCommandSchema,
  playerIdSchema,
  positionSchema,
  presetSchema,
  roomCodeSchema,
  ruleChoiceSchema,
  seatSchema,
  specialBidSchema,
  wordSchema,
} from './game-schemas.ts';
export { clip, LIMITS } from './limits.ts';
export {
  type Changed,
  type OperatorNotice,
  type PageState,
  type PersonalUpdate,
  pageStateSchema,
} from './live-channel.ts';
export { newsInWords } from './news-words.ts';
export { type PackedPrivate, type PackedShared, packPrivate, packShared, unpackRoom } from './packed-room.ts';
export { QUICK_PHRASES } from './quick-phrases.ts';
export { REVIEW_SEED } from './review-seed.ts';
export { DAILY_CAP, handKey, matchKey, REWARDS, type Reward, roomKey, STARTING_COINS } from './rewards.ts';
export { isRoomCode, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, roomCodeIn } from './room-code.ts';
export { faultInSheet, readSheet } from './sheet/entries.ts';
export { type ColumnRole, columnsOf, guessLayout, type SheetLayout } from './sheet/layout.ts';
export { readRoster } from './sheet/roster.ts';
export { parseSheet, type Sheet } from './sheet/rows.ts';
export {
  checksumOf,
  fingerprintOf,
  keptEntries,
  keyOfEntry,
  MOST_ENTRIES,
  MOST_ENTRIES_AT_ONCE,
  type StudyEntry,
  type StudyEntryOf,
  studyEntrySchema,
} from './study-log.ts';
export {
  chatTextSchema,
  lineOfText,
  nameSchema,
  newPasswordSchema,
  paragraphs,
  passwordSchema,
  usernameSchema,
} from './text.ts';
export { CLASSIC_THEME, findTheme, PIP_MODES, type PipMode, THEME_CATEGORIES, THEMES, type Theme } from './themes.ts';
export {
  arrangementSchema,
  contactSchema,
  daySchema,
  directorChangeSchema,
  entrantIdSchema,
  entrySchema,
  formatSchema,
  marksSchema,
  scoreSchema,
  substitutionSchema,
  tieSchema,
  timeZoneSchema,
  tournamentNameSchema,
} from './tournament-schemas.ts';
export type { WatchedTournament } from './watched-tournament.ts';
