import { DECLARATIONS, type Declaration } from '@42/engine';
import {
  ALL_POINTS,
  acrossFrom,
  DIFFERENCES,
  DOUBLES,
  type DominoSet,
  isVariant,
  LOWEST_BID,
  SPECIAL_BIDS,
  sizeOf,
} from '@42/engine/internal';
import { type ContractTerms, type HandJudge, isPlausible, termsOf } from '@42/engine/internal/ai';

/** How often each kind of contract is practised. */
const SHARES = { nello: 0.1, sevens: 0.03, unusualFollowMe: 0.15, supported: 0.08, forPoints: 0.1, forced: 0.12 };
/** Bidders misjudge their chances by up to this much, so that the policy also meets contracts it would not choose. */
const MISJUDGEMENT = 0.15;

const NELLOS = DECLARATIONS.filter((declaration) => DIFFERENCES[declaration].nello);
const STRAIGHT = DECLARATIONS.filter((declaration) => !isVariant(declaration));
const USUAL = STRAIGHT.filter((declaration) => !declaration.startsWith('follow_me_'));

/** Chooses the contracts that are practised. */
export class ContractSampler {
  private readonly judge: HandJudge;
  private readonly random: () => number;

  constructor(judge: HandJudge, random: () => number) {
    this.judge = judge;
    this.random = random;
  }

  /** A contract such as an auction would give: mostly the best hand's, and for about what it is worth. */
  forPlay(hands: readonly DominoSet[]): ContractTerms {
    const isNello = this.happens(SHARES.nello);
    const open = isNello ? NELLOS : this.straightDeclarations();
    const least = isNello ? ALL_POINTS : LOWEST_BID;
    const offers = (this.happens(SHARES.forced) ? [0] : [0, 1, 2, 3]).map((seat) => ({
      seat,
      ...this.noisyBestDeclaration(hands[seat]!, open, least, MISJUDGEMENT),
    }));
    const { seat, declaration } = offers.reduce((best, offer) => (offer.chance > best.chance ? offer : best));
    if (isNello) return termsOf(declaration, seat, ALL_POINTS);
    if (this.isSupported(hands[acrossFrom(seat)]!)) return termsOf(declaration, seat, ALL_POINTS, true);
    return termsOf(declaration, seat, this.amountFor(hands[seat]!, declaration), false, this.happens(SHARES.forPoints));
  }

  /**
   * A contract for one seat, chosen without looking at the other hands, because that would bias what the hand judge
   * learns.
   */
  forJudging(hands: readonly DominoSet[], seat: number): ContractTerms {
    if (this.happens(SHARES.sevens)) return termsOf('sevens', seat, ALL_POINTS);
    const isNello = this.happens(2 * SHARES.nello);
    const supported = !isNello && this.isSupported(hands[acrossFrom(seat)]!, 3);
    const amount = isNello || supported ? ALL_POINTS : LOWEST_BID + Math.floor(14 * this.random() ** 1.5);
    const open = isNello ? NELLOS : this.straightDeclarations();
    return termsOf(
      this.noisyBestDeclaration(hands[seat]!, open, amount, 3 * MISJUDGEMENT).declaration,
      seat,
      amount,
      supported,
    );
  }

  private happens(share: number): boolean {
    return this.random() < share;
  }

  private isSupported(partner: DominoSet, emphasis = 1): boolean {
    return sizeOf(partner & DOUBLES) >= SPECIAL_BIDS.splash.doubles && this.happens(emphasis * SHARES.supported);
  }

  private straightDeclarations(): Declaration[] {
    return this.happens(SHARES.unusualFollowMe) ? STRAIGHT : USUAL;
  }

  private noisyBestDeclaration(hand: DominoSet, open: Declaration[], amount: number, error: number) {
    let best = { declaration: open[0]!, chance: 0 };
    for (const declaration of open) {
      if (!isPlausible(hand, declaration)) continue;
      const chance = this.judge.chance(hand, declaration, amount, false) + error * this.random();
      if (chance > best.chance) best = { declaration, chance };
    }
    return best;
  }

  /** Half of the bids are 30 or 31. The rest go as high as the hand's chance stays above a random threshold. */
  private amountFor(hand: DominoSet, declaration: Declaration): number {
    if (this.happens(0.5)) return LOWEST_BID + Number(this.happens(0.3));
    const leastChance = 0.3 + 0.45 * this.random();
    let amount = LOWEST_BID;
    while (amount < ALL_POINTS && this.judge.chance(hand, declaration, amount + 1, false) > leastChance) amount++;
    return amount;
  }
}
