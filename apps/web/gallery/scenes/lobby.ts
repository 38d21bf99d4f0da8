import { LONG_NAME, signedInAs } from '../../src/testing/answers.ts';
import { CONTRACTS_PLAYED, OWN_TABLES, UNFINISHED_MATCH } from '../answers.ts';

const answers = () => signedInAs(LONG_NAME);

async function openProfile(user) {
  await user.press(LONG_NAME);
  await user.pick('Profile & Stats');
}

async function setUpRoom(user) {
  await user.press('Multiplayer Game');
  await user.fill('Your name', LONG_NAME);
  for (const fold of ['Rules and options', 'House rules', 'Who plays']) await user.click(await user.see(fold));
  await user.tick('Mark bids');
}

async function createRoom(user) {
  await setUpRoom(user);
  await user.press(/Create 4-Player Room/);
  await user.holdToast();
}

export const LOBBY = {
  home: { shows: 'Leaderboard' },
  'my-tables': { answers: () => OWN_TABLES, shows: 'My tables' },
  'sign-in': { steps: (user) => user.press('Sign in'), shows: 'I am new' },
  store: { answers, steps: (user) => user.press('Theme Store'), shows: 'Neon Nights' },
  profile: { answers: () => ({ ...answers(), ...CONTRACTS_PLAYED }), steps: openProfile, shows: '112 of 112' },
  'recovery-code': {
    answers,
    async steps(user) {
      await openProfile(user);
      await user.press('New Recovery Code');
      await user.fill('Current password', 'double six');
      await user.press('Show My Code');
    },
    shows: 'I Have Saved It',
  },
  settings: { answers, steps: (user) => user.press('Settings'), shows: 'Send Bug Report' },
  'bug-report': {
    answers,
    async steps(user) {
      await user.press('Settings');
      await user.press('Send Bug Report');
    },
    shows: 'Subject',
  },
  'solo-setup': { steps: (user) => user.press('Single Player vs AI'), shows: 'Start Game' },
  'solo-setup-unfolded': {
    answers,
    async steps(user) {
      await user.press('Single Player vs AI');
      await user.click(await user.see('Rules and options'));
      await user.choose('Rules', /Family/);
      await user.click(await user.see('House rules'));
    },
    shows: 'Start Game',
  },
  'solo-setup-unfinished': {
    answers: () => UNFINISHED_MATCH,
    async steps(user) {
      await user.press('Single Player vs AI');
      await user.click(await user.see('Rules and options'));
      await user.tick(/Rated match/);
    },
    shows: 'Give It Up',
  },
  multiplayer: { steps: setUpRoom, shows: /Create 4-Player Room/ },
  'room-created': { steps: createRoom, shows: /How to play/, hasToast: true },
  'dialog-with-toast': {
    async steps(user) {
      await createRoom(user);
      await user.press('Sign in');
    },
    shows: 'Username',
    hasToast: true,
  },
  'not-found': { path: '/nowhere', shows: /Did you forget/ },
  'no-room': { path: '/game/XXXXXX', shows: 'Error Loading Game' },
  demo: { path: '/auto-play', shows: /Watch four bots/ },
};
