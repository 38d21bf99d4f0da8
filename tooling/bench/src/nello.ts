// The defenders' skill decides few nellos, so comparing two defences takes more nellos than `simulate` ever deals.
import { apply, createMatch, type Match, PRESETS, randomDeal, seatAfter, seededRandom, viewFor } from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { reportMatchUps } from './support/match-ups.ts';

const NELLOS = 3000;

const random = seededRandom(7);

function declaredWithoutSearch(dealt: Match): Match {
  let match = dealt;
  for (let view = viewFor(match, 'open'); view.turn && view.phase !== 'playing'; view = viewFor(match, 'open')) {
    match = apply(match, chooseMove(view, { level: 'challenging', random, effort: 0 }));
  }
  return match;
}

export function run(): void {
  const nellos: Match[] = [];
  while (nellos.length < NELLOS) {
    const match = createMatch(PRESETS.family, seatAfter('north', nellos.length));
    const declared = declaredWithoutSearch(apply(match, randomDeal(random)));
    if (viewFor(declared, 'public').contract?.sittingOut) nellos.push(declared);
  }
  console.log(`  ${NELLOS} nellos`);
  reportMatchUps(nellos, { random, effort: 0.05 });
}
