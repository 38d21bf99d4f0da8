import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Move, View } from '@42/engine';
import { chooseMove, LEVELS } from '@42/engine/ai';
import { isVariant } from '@42/engine/internal';
import { inOneLine } from './one-line.ts';
import { pimc } from './pimc.ts';

/** `straight` is the challenging bot, forbidden to bid a variant. */
export const OWN_BOTS = [...LEVELS, 'straight', 'pimc'] as const;

type OwnBot = (typeof OWN_BOTS)[number];

export interface DuelPlayer {
  /** One of `OWN_BOTS`, or the path of a module. */
  readonly name: string;
  choose(view: View, random: () => number): Move | Promise<Move>;
}

export const isOwnBot = (name: string): name is OwnBot => OWN_BOTS.includes(name as OwnBot);

function withoutVariants(view: View): View {
  if (view.phase === 'playing') return view;
  const isStraight = (move: Move) =>
    !(move.type === 'bid' && move.special) && !(move.type === 'declare' && isVariant(move.declaration));
  const rules = { ...view.rules, nello: 'off', sevens: false, plunge: false, splash: false } as const;
  return { ...view, rules, legal: view.legal.filter(isStraight) };
}

function ownChooser(name: OwnBot, effort: number): DuelPlayer['choose'] {
  if (name === 'pimc') return pimc;
  if (name !== 'straight') return (view, random) => chooseMove(view, { level: name, effort, random });
  return (view, random) => chooseMove(withoutVariants(view), { level: 'challenging', effort, random });
}

async function importedChooser(path: string): Promise<DuelPlayer['choose']> {
  const url = pathToFileURL(resolve(path)).href;
  const { default: choose } = await import(url).catch((error) => {
    const isMissing = error?.code === 'ERR_MODULE_NOT_FOUND' && error.url === url;
    throw new Error(`${path} cannot be loaded: ${isMissing ? 'there is no such file' : inOneLine(error)}`, {
      cause: path,
    });
  });
  if (typeof choose === 'function') return choose;
  throw new Error(`${path} cannot be loaded: its default export must be a function, (view, random) => move`, {
    cause: path,
  });
}

export const duelPlayerNamed = async (name: string, effort: number): Promise<DuelPlayer> => ({
  name,
  choose: isOwnBot(name) ? ownChooser(name, effort) : await importedChooser(name),
});
