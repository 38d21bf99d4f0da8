import { historyOf, type Move, seededRandom } from '@42/engine';
import { type Review, type ReviewedMove, reviewHand } from '@42/engine/ai';
import { moveKey, percent } from '@42/engine/internal';
import { REVIEW_SEED } from '@42/protocol';
import { Command } from 'commander';
import { numberFrom } from './options.ts';
import { RECORD_ARGUMENT, readRecordFile } from './record-file.ts';

const inWords = (move: Move): string => (move.type === 'bid' && !move.special ? `bid ${move.amount}` : moveKey(move));

function lineFor({ move, grade, better, reason, chance, madeIfOpen }: ReviewedMove): string {
  const open = madeIfOpen === null ? '' : madeIfOpen ? 'made' : 'set';
  const odds = chance === null ? '' : percent(chance);
  const columns = [move.seat.padEnd(5), inWords(move).padEnd(9), grade.padEnd(10), odds.padStart(6), open.padEnd(4)];
  const line = [...columns, better ? `better: ${inWords(better)}` : ''].join('  ').trimEnd();
  return reason ? `${line}\n       ${reason}` : line;
}

function conclusionOf({ moves, deciding }: Review): string {
  const move = deciding && moves[deciding.move]?.move;
  if (!move) return 'No play changed the open-handed result.';
  return `Deciding play: ${move.seat}'s ${inWords(move)}. With all hands open, ${deciding.better} wins the hand.`;
}

async function printReview(file: string, options: { hand?: number }): Promise<void> {
  const match = await readRecordFile(file);
  const dealt = historyOf(match).map((_, index) => index + 1);
  // A record with no deal is asked for its first hand, so that `reviewHand` refuses it and says why.
  const everyHand = dealt.length > 0 ? dealt : [1];
  for (const number of options.hand ? [options.hand] : everyHand) {
    const review = reviewHand(match, { hand: number - 1, random: seededRandom(REVIEW_SEED) });
    const heading = 'seat   move       grade       chance  open';
    const caveat = review.auctionKnown ? [] : ['Only the winning bid is known, so the play alone is graded.'];
    const known = review.moves.filter(({ move }) => !('assumed' in move));
    console.log([`Hand ${number}`, ...caveat, heading, ...known.map(lineFor), conclusionOf(review), ''].join('\n'));
  }
}

export const reviewCommand = new Command('review')
  .description("grade each move on what its player could know, beside the bidders' chance and the open-handed result")
  .argument('<file>', RECORD_ARGUMENT)
  .option('--hand <number>', 'only this hand, counted from 1', numberFrom(1))
  .action(printReview);
