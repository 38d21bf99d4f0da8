import { formatMatch, type HandHistory, historyOf, parseMatch, RuleError, teamOf } from '@42/engine';
import { DAILY_LEVEL, DAILY_RULES, DAILY_SEAT, dateOf, REVIEW_SEED } from '@42/protocol';
import { type Entry, openPractice, type Room, replay, settingsFor } from '@42/room';
import { askBots } from '../../play/bots/ask-bots.ts';
import { storedLog } from '../../play/local/local-journal.ts';
import { LOCAL_PERSON, type LocalRoom } from '../../play/local/use-local-room.ts';
import { matchOfHand } from '../../play/records/hand-record.ts';
import { nameOrPlayer, storedSetup } from '../../play/setup/setup.ts';
import { STORAGE } from '../../play/storage/keys.ts';
import { keepInLog } from '../../play/study/sync.ts';
import { isBegun } from './use-daily-day.ts';

/** Undefined if the record is damaged. */
function handIn(record: string): HandHistory | undefined {
  try {
    return historyOf(parseMatch(record))[0];
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function opening(day: number, hand: HandHistory): Entry[] {
  const settings = { ...settingsFor({ ...DAILY_RULES, hints: false }, DAILY_LEVEL), takeBacks: false };
  const player = { hostName: nameOrPlayer(storedSetup().name), person: LOCAL_PERSON, seat: DAILY_SEAT };
  return [openPractice({ code: dateOf(day), settings, hand, ...player }, Date.now())];
}

function keepResultIfOver({ code, match, publicView, movedAt }: Room): void {
  if (!match || !publicView?.winner) return;
  const won = publicView.winner === teamOf(DAILY_SEAT);
  keepInLog({ kind: 'daily', at: Math.round(movedAt), date: code, won, record: formatMatch(match) });
}

const dealIn = (hand: HandHistory) => formatMatch(matchOfHand(DAILY_RULES, { ...hand, moves: [] }));

const isDealOf = (hand: HandHistory, { match }: Room): boolean =>
  !!match && historyOf(match).some((dealt) => dealIn(dealt) === dealIn(hand));

async function entriesFor(day: number, record: string | undefined): Promise<readonly Entry[]> {
  const stored = storedLog(STORAGE.dailyDeal);
  const room = stored && replay(stored);
  const isOfDay = stored && room?.code === dateOf(day);
  if (isOfDay && isBegun(room)) return stored;
  const played = record && handIn(record);
  if (played) return opening(day, played);
  // The bots pick the deal, so one that was stored before an upgrade may no longer be the day's.
  const hand = await askBots((bots) => bots.dealOfDay(day));
  return isOfDay && isDealOf(hand, room) ? stored : opening(day, hand);
}

/**
 * There is one try a day, so coming back finds the hand where it was left. `record` is the day's result, if the person
 * has one. Unless they have begun a hand on this device, the table shows that one.
 */
export async function tableFor(day: number, record: string | undefined): Promise<LocalRoom> {
  const entries = await entriesFor(day, record);
  return { entries, key: STORAGE.dailyDeal, seed: REVIEW_SEED, onChange: keepResultIfOver };
}
