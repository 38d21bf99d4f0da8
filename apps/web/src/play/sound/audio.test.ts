import { parseMatch, viewFor } from '@42/engine';
import { expect, test } from 'vitest';
import { EFFECTS } from './effects.ts';
import { MUSIC } from './music.ts';
import { recordingsOf } from './recordings.ts';
import { effectsBetween } from './table-sounds.ts';

const SOUNDS =
  `domino-place domino-pickup domino-shuffle bid-place bid-pass trump-select game-start game-win game-lose hand-win
  trick-win set-opponent button-click modal-open modal-close error success lobby-music game-music your-turn`.split(
    /\s+/,
  );

test.each(SOUNDS)('%s can be heard, and does not clip', (sound) => {
  const peak = { ...EFFECTS, ...MUSIC }[sound]().reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(1);
});

test('files are tried as wav, mp3 and then ogg', () => {
  const files = {
    'sounds/error.ogg': 'third',
    'sounds/error.wav': 'first',
    'sounds/success.wav': 'other',
    'sounds/error.mp3': 'second',
  };
  expect(recordingsOf('error', files)).toEqual(['first', 'second', 'third']);
});

const DEAL = '\ndeal N 66 65 64 61 55 33 10 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20';
const SIXES = `${DEAL}\nbids E pass pass pass 42\ndeclare sixes\ntrick`;

test.each([
  ['north', '', DEAL, ['game-start']],
  ['north', DEAL, '\nbids E pass 30', ['bid-pass', 'bid-place']],
  ['north', `${DEAL}\nbids E pass pass pass 42`, '\ndeclare sixes', ['trump-select']],
  ['north', `${SIXES} 66 63 62`, ' 60', ['domino-place', 'trick-win']],
  ['east', `${SIXES} 61 63 62`, ' 60', ['domino-place', 'trick-win', 'set-opponent']],
  ['north', `\nrules marks=1 hand-ends=when-set${SIXES} 61 63 62`, ' 60', ['domino-place', 'game-lose']],
])('%s hears the table (%#)', (seat, before, added, effects) => {
  const view = (lines) => viewFor(parseMatch(`texas42 1${lines}`), seat);
  expect(effectsBetween(view(before), view(before + added))).toEqual(effects);
});
