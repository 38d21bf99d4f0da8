import { createMatch, PRESETS, RULE_CHOICES, RuleError, type Rules, viewFor } from '@42/engine';

function drawn(name: keyof Rules, random: () => number): unknown {
  const choices: readonly unknown[] = RULE_CHOICES[name];
  if (Array.isArray(PRESETS.classic[name])) return choices.filter(() => random() < 0.5);
  // Left out, mark bids are off unless a variant needs them.
  if (name === 'markBids') return random() < 0.5 || undefined;
  return choices[Math.floor(random() * choices.length)];
}

/** Each rule drawn by itself, and all of them again if they contradict each other. */
export function randomRules(random: () => number): Rules {
  const names = Object.keys(RULE_CHOICES) as (keyof Rules)[];
  for (;;) {
    try {
      return viewFor(createMatch(Object.fromEntries(names.map((name) => [name, drawn(name, random)]))), 'public').rules;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
    }
  }
}
