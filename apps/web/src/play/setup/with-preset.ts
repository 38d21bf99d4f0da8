import { type Preset, type RuleChoice, settingsFor } from '@42/room';

/** When a hand ends if Auto-end is ticked. A preset that has no early end of its own stops once the bid is set. */
export function autoEndOf(preset: Preset) {
  const { handEnds } = settingsFor({ preset }).rules;
  return handEnds === 'after-seven' ? 'when-set' : handEnds;
}

/** Choosing a preset drops the house rules. It keeps the match's length, and Rated and Auto-end if the player ticked them. */
export function withPreset({ marksToWin, scoring, hints, handEnds }: RuleChoice, preset: Preset): RuleChoice {
  const hasAutoEnd = handEnds !== undefined && handEnds !== 'after-seven';
  return {
    preset,
    marksToWin,
    scoring,
    ...(hints === false && { hints }),
    ...(hasAutoEnd && { handEnds: autoEndOf(preset) }),
  };
}
