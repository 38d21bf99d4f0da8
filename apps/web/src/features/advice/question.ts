import type { Domino, Rules } from '@42/engine';
import { type Preset, settingsFor } from '@42/room';
import { storedSetup } from '../../play/setup/setup.ts';

export interface AdviceForm {
  readonly hand: readonly Domino[];
  /** The calls so far, in order, as a record writes them. */
  readonly calls: readonly string[];
  /** `own` is the rules of the player's last set-up. */
  readonly table: Preset | 'own';
}

export const BLANK_QUESTION: AdviceForm = { hand: [], calls: [], table: 'classic' };

export const rulesOf = ({ table }: AdviceForm): Rules =>
  settingsFor(table === 'own' ? storedSetup().rules : { preset: table }).rules;
