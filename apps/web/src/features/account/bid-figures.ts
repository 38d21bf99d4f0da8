import { DECLARATIONS } from '@42/engine';
import { ALL_POINTS } from '@42/engine/internal';
import type { Replies } from '../../play/server/trpc.ts';
import { DECLARATION_WORDS } from '../../table/words/terms.ts';

type Contracts = Replies['study']['contracts'];

export interface Share {
  readonly times: number;
  readonly outOf: number;
}

export interface FigureRow {
  readonly name: string;
  /** Of the player's own bids. */
  readonly made: Share;
  /** Of their opponents' bids. */
  readonly set: Share;
}

const handsIn = (contracts: Contracts) => contracts.reduce((sum, { hands }) => sum + hands, 0);

export function rowOf(name: string, contracts: Contracts): FigureRow {
  const own = contracts.filter(({ isOwn }) => isOwn);
  const theirs = contracts.filter(({ isOwn }) => !isOwn);
  return {
    name,
    made: { times: handsIn(own.filter(({ isMade }) => isMade)), outOf: handsIn(own) },
    set: { times: handsIn(theirs.filter(({ isMade }) => !isMade)), outOf: handsIn(theirs) },
  };
}

/** A row for each name, in the order in which the names first come. */
const rowsBy = (contracts: Contracts, nameOf: (contract: Contracts[number]) => string): FigureRow[] =>
  [...new Set(contracts.map(nameOf))].map((name) =>
    rowOf(
      name,
      contracts.filter((contract) => nameOf(contract) === name),
    ),
  );

export const rowsByBid = (contracts: Contracts): FigureRow[] =>
  rowsBy(
    [...contracts].sort((one, other) => one.amount - other.amount),
    ({ amount }) => (amount > 2 * ALL_POINTS ? 'Higher' : String(amount)),
  );

export const rowsByTrump = (contracts: Contracts): FigureRow[] =>
  rowsBy(
    DECLARATIONS.flatMap((each) => contracts.filter(({ declaration }) => declaration === each)),
    ({ declaration }) => DECLARATION_WORDS[declaration].name,
  );
