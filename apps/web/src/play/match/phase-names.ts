import type { Phase } from '@42/room';

export const PHASE_NAMES: Record<Phase, string> = {
  waiting: 'Waiting',
  shuffling: 'Shaking',
  bidding: 'Bidding',
  trump_selection: 'Trump',
  playing: 'Playing',
  trick_acknowledgment: 'Playing',
  hand_complete: 'Hand over',
  set: 'Set',
  finished: 'Finished',
};
