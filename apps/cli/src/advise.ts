import { type Domino, parseDomino, RuleError, type Rules, seededRandom } from '@42/engine';
import { type Advice, adviseBid } from '@42/engine/ai';
import { percent, readNewRules } from '@42/engine/internal';
import { REVIEW_SEED } from '@42/protocol';
import { Command } from 'commander';

const wordsIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

function dominoIn(word: string): Domino {
  const domino = parseDomino(word);
  if (!domino) throw new Error(`"${word}" is not a domino: write its two ends, such as 64 or 6-4`);
  return domino;
}

function rulesIn(words: string): Rules {
  try {
    return readNewRules(wordsIn(words).join(' '));
  } catch (error) {
    throw error instanceof RuleError ? new Error(`--rules: ${error.reason}`) : error;
  }
}

function linesOf({ move, reason, trumps, chances, offs }: Advice): string[] {
  const call = move.type === 'pass' ? 'Pass' : `Bid ${move.special ?? move.amount}`;
  const offWords = offs.map(
    ({ domino, risks, count }) => `${domino} risks ${count ? `${count} (${risks.join(', ')})` : 'no count'}`,
  );
  const rows = {
    Trump: trumps.map(({ declaration, chance }) => `${declaration.replaceAll('_', '-')} ${percent(chance)}`).join(', '),
    Chance: chances.map(({ amount, chance }) => `${amount}: ${percent(chance)}`).join('  '),
    Offs: offWords.join('; ') || 'none',
  };
  const details = trumps.length > 0 ? Object.entries(rows).map(([name, words]) => name.padEnd(8) + words) : [];
  return [`${call}. ${reason}`, ...details];
}

function printAdvice(dominoes: string[], options: { calls?: string; rules?: string }): void {
  const question = {
    hand: wordsIn(dominoes.join(' ')).map(dominoIn),
    calls: wordsIn(options.calls ?? ''),
    rules: rulesIn(options.rules ?? ''),
  };
  console.log(linesOf(adviseBid(question, { random: seededRandom(REVIEW_SEED) })).join('\n'));
}

export const adviseCommand = new Command('advise')
  .description('say what to bid with a hand: the best trumps, the chance at each bid, and what the offs risk')
  .argument('<dominoes...>', 'your seven, such as 66 65 64 61 55 33 10')
  .option('--calls <calls>', 'those before yours, from the first, such as "30 pass"')
  .option('--rules <rules>', 'as on a record\'s rules line, such as "family" or "nello=open"')
  .action(printAdvice);
