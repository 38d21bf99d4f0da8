// The bots' auction. `HANDS` sets the number of random hands for each preset, and scales the other samples with it.
import { reportOverbids, reportSpecialBids } from './bold-calls.ts';
import { reportOddBidders } from './odd-bidders.ts';
import { reportWrongCalls } from './wrong-calls.ts';

const HANDS = Number(process.env.HANDS ?? 5000);

export function run(): void {
  if (!Number.isInteger(HANDS) || HANDS < 1) throw new Error(`HANDS is a whole number, not "${process.env.HANDS}"`);
  reportWrongCalls(HANDS);
  reportOverbids(2 * HANDS);
  reportSpecialBids(Math.ceil(HANDS / 5));
  reportOddBidders(Math.ceil(HANDS / 2));
}
