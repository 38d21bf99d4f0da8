/** How long the table waits for a person, in milliseconds. Neither the pace nor the table's speed changes these. */
export const PATIENCE = {
  /** Before someone who is away counts as gone. */
  absence: 20_000,
  /** For the other players, once one is ready for the next hand. */
  stragglers: 15_000,
  /** For someone who leaves a result on their screen, while others who are away wait for the next hand. */
  reader: 60_000,
  /** For the answers to a request for a take-back. */
  takeBack: 20_000,
  /** Before the others may go on without someone whose screen is on. */
  idler: 30_000,
  /** For a host who is away, once somebody has asked to go on without them. */
  host: 60_000,
  /** At a table of Play Now: for company, and for someone whose screen has gone before the start. */
  company: 15_000,
  noShow: 10_000,
  /** Among strangers, before someone who has gone from a match is taken to have walked out. */
  deserter: 2 * 60_000,
  /** Before the player whom a rated match waits for is taken to have walked out. */
  ratedMatch: 7 * 24 * 60 * 60_000,
  /** For a seat key to be used, or a knock answered. */
  door: 10 * 60_000,
};

/** After the turn clock has run out on a person this many times in a row, a bot plays on until they act. */
export const MISSED_TURNS_ALLOWED = 2;
