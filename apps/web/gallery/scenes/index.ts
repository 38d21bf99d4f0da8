import { CLUBS } from './club.ts';
import { COACHING } from './coaching.ts';
import { COMMUNITY } from './community.ts';
import { LOBBY } from './lobby.ts';
import { ROOM } from './room.ts';
import { EVENING, TABLE, THEMES } from './table.ts';
import { TOURNAMENT } from './tournament.ts';

export const GROUPS = {
  'The lobby and the account': LOBBY,
  'A room': ROOM,
  'An evening': EVENING,
  'The table': TABLE,
  Themes: THEMES,
  'Lessons, reviews and puzzles': COACHING,
  'Strangers, friends and the operator': COMMUNITY,
  Tournaments: TOURNAMENT,
  Clubs: CLUBS,
};

export const SCENES = Object.assign({}, ...Object.values(GROUPS));
