import { historyOf, parseMatch } from '@42/engine';
import { DAILY_RULES, DAILY_SEAT, dateOf } from '@42/protocol';
import { openPractice, settingsFor } from '@42/room';
import { matchIsOver } from '../../../../packages/room/src/testing/playing.ts';
import { stageRoom } from '../../../../packages/room/src/testing/staged-room.ts';
import { localDayAt } from '../../src/features/daily/day.ts';
import { signedInAs } from '../../src/testing/answers.ts';
import { THROWN_AWAY, THROWN_AWAY_DEAL } from '../../src/testing/records.ts';
import { DAILY_LIST } from '../answers.ts';
import { NOON } from '../today.ts';
import { review } from './steps.ts';

async function tap(user, dominoes) {
  for (const [high, low] of dominoes.split(' ')) await user.press(`${high}-${low}`);
}

async function goToTheDecidingPlay(user) {
  await review(user, THROWN_AWAY);
  await user.press('Go to the Deciding Play');
}

async function askToPlayOn(user) {
  await goToTheDecidingPlay(user);
  await user.press('Play from Here');
}

async function readToTheBid(user) {
  for (let lesson = 0; lesson < 3; lesson++) await user.press('Next');
}

function dailyDealPlayed() {
  const [hand] = historyOf(parseMatch(THROWN_AWAY_DEAL));
  const player = { hostName: 'Player', person: 'Player', seat: DAILY_SEAT };
  const settings = settingsFor({ ...DAILY_RULES, hints: false });
  const first = openPractice({ code: dateOf(localDayAt(NOON)), settings, hand, ...player }, NOON);
  return stageRoom({ first, now: NOON }).playUntil(matchIsOver).entries;
}

export const COACHING = {
  learn: { path: '/learn', shows: 'Glossary' },
  'lesson-start': { path: '/learn/first-hand', shows: /These seven dominoes are yours/ },
  'lesson-bid': { path: '/learn/first-hand', steps: readToTheBid, shows: 'Pass' },
  'lesson-end': {
    path: '/learn/first-hand',
    async steps(user) {
      await readToTheBid(user);
      for (const name of ['Place Your Bid', 'Bid 31', 'Choose Trump Suit', 'Confirm Fours']) await user.press(name);
      for (const step of ['4-4', '6-6', '2-1', 'Next', '5-0', '6-4', '4-3', '4-1'])
        await (step === 'Next' ? user.press(step) : user.playDomino(step));
    },
    shows: /You took 36/,
  },
  records: { path: '/review', shows: /will be listed here/ },
  'record-remedy': {
    path: '/review',
    steps: (user) => review(user, `${THROWN_AWAY_DEAL}\nWest bid 42\nnello\nTrick #1: 2/0`),
    shows: 'Add That Rule and Review',
  },
  review: { path: '/review', steps: goToTheDecidingPlay, shows: /No opponent can beat/ },
  analysis: {
    path: '/review',
    async steps(user) {
      await goToTheDecidingPlay(user);
      await user.press('Compare');
    },
    shows: 'Coach',
  },
  'wrong-line': {
    path: '/review',
    async steps(user) {
      await goToTheDecidingPlay(user);
      await user.press('Show How It Goes Wrong');
    },
    shows: /Suppose that the hidden hands/,
  },
  'play-from-here': { path: '/review', steps: askToPlayOn, shows: 'Take This Seat' },
  practice: {
    path: '/review',
    async steps(user) {
      await askToPlayOn(user);
      await user.press('Take This Seat');
      await user.find('[data-domino][aria-disabled=false]');
    },
    shows: 'Your Turn',
  },
  entry: {
    path: '/review/enter',
    async steps(user) {
      await user.select('Bid', '31');
      await user.select('Trump', 'Fours');
      await tap(user, '44 54 42 00 66 65 62 40');
    },
    shows: /East did not follow fours/,
  },
  advice: {
    path: '/advice',
    async steps(user) {
      await tap(user, '66 65 64 61 55 33 10');
      await user.select('You bid', 'Last');
      await user.select('On your left', '31');
    },
    shows: /^Bid 32$/,
  },
  puzzles: { path: '/puzzles', shows: /Finish a match/ },
  'puzzle-bid': { path: '/puzzles/bid', shows: /Pass, or bid \d+\?/ },
  'puzzle-failed': {
    path: '/puzzles/lead',
    steps: (user) => user.playDomino('3-2'),
    shows: /^Better: play the/,
  },
  daily: { path: '/daily', shows: 'Place Your Bid' },
  'daily-result': {
    path: '/daily',
    storage: { 'daily-deal': JSON.stringify({ version: 2, entries: dailyDealPlayed() }) },
    answers: () => ({ ...signedInAs('Ann'), ...DAILY_LIST }),
    shows: /In your seat the bot/,
  },
};
