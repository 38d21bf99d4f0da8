export { type BotOptions, chooseMove, type Level } from './choose-move.ts';
