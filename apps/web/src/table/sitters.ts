import { type Seat, seatAfter, type Team, teamOf, type View } from '@42/engine';

/** What the board shows of whoever has a seat. */
export interface Sitter {
  readonly name: string;
  /** The page speaks to this player as "You". The name cannot tell us that, since anyone may call themselves "You". */
  readonly isViewer?: boolean;
  readonly bot?: boolean;
  /** `covered` means that the player is away, and that a bot plays the seat. */
  readonly presence?: 'here' | 'away' | 'covered';
}

export type Sitters = Readonly<Record<Seat, Sitter>>;

/** The compass points as names, for a table whose players are not known. */
export const COMPASS: Sitters = {
  north: { name: 'North' },
  east: { name: 'East' },
  south: { name: 'South' },
  west: { name: 'West' },
};

export const TEAMS = ['north-south', 'east-west'] as const;

export const TEAM_FILL: Record<Team, string> = {
  'north-south': 'bg-team-blue text-white',
  'east-west': 'bg-team-red text-white',
};

export type ScreenSide = 'bottom' | 'left' | 'top' | 'right';

const SIDES = ['bottom', 'left', 'top', 'right'] as const;

/** Where a seat is on the screen. */
export const screenSideOf = (seat: Seat, bottom: Seat): ScreenSide =>
  SIDES.find((_, places) => seatAfter(bottom, places) === seat) ?? 'bottom';

export const ownSeat = ({ viewer }: View): Seat | null => (viewer === 'public' || viewer === 'open' ? null : viewer);

export const VIEWER: Sitter = { name: 'You', isViewer: true };

/** Whom a sentence about this seat speaks of. `whose`, `doing` and `does` make the words around the name agree. */
export const subjectAt = (seat: Seat, view: View, players: Sitters): Sitter =>
  seat === view.viewer ? VIEWER : players[seat];

export const nameOf = (seat: Seat, view: View, players: Sitters): string => subjectAt(seat, view, players).name;

/** "Your", or "Ann's". */
export const whose = ({ name, isViewer }: Sitter): string => (isViewer ? 'Your' : `${name}'s`);

/** The words after a name: "are bidding" for the viewer, and "is bidding" for anyone else. */
export const doing = ({ isViewer }: Sitter, action: string): string => `${isViewer ? 'are' : 'is'} ${action}`;

/** The verb after a name: "hold" for the viewer, and "holds" for anyone else. */
export const does = ({ isViewer }: Sitter, verb: string): string => (isViewer ? verb : `${verb}s`);

export function teamName(team: Team, view: View): string {
  const own = ownSeat(view);
  if (own) return teamOf(own) === team ? 'Us' : 'Them';
  return team === 'north-south' ? 'N–S' : 'E–W';
}
