export { type SolvedPlay, solve } from './solve.ts';
