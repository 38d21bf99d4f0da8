import { setTimeout } from 'node:timers/promises';

/** Longer than a table waits for its bot. */
const DELAY = 5500;

export default () => setTimeout(DELAY, 'a move');

export const dealOfDay = () => setTimeout(DELAY, 'a deal');
