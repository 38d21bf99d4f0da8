import { vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 180_000, interval: 10 });

export const refusal = ({ status, body }) => [status, body.code];
