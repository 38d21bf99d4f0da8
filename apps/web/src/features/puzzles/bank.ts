import { type BankEntry, entryOf } from '../../play/puzzles/bank-line.ts';
import bank from './bank.json' with { type: 'json' };

export const BANK: readonly BankEntry[] = bank.puzzles.map(entryOf);
