// The bots' auction. `HANDS` sets how many random hands of each preset are refereed, which takes most of the time.
import { reportOverbids, reportSpecialBids } from './bold-calls.ts';
import { reportOddBidders } from './odd-bidders.ts';
import { reportWrongCalls } from './wrong-calls.ts';

const HANDS = Number(process.env.HANDS ?? 5000);

export function run(): void {
  if (!Number.isInteger(HANDS) || HANDS < 1) throw new Error(`HANDS is a whole number, not "${process.env.HANDS}"`);
  reportWrongCalls(HANDS);
  reportOverbids(6000);
  reportSpecialBids(800);
  reportOddBidders(800);
}
