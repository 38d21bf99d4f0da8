/** How long the table waits for a person, in milliseconds. Nothing scales these. */
export const PATIENCE = {
  absence: 20_000,
  stragglers: 15_000,
  takeBack: 20_000,
  /** Before the others may go on without someone whose screen is on. */
  idler: 30_000,
  /** For a seat key to be used, or a knock answered. */
  door: 10 * 60_000,
};
