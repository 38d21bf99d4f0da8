import { readText, writeText } from './browser-storage.ts';

/** The seat that this browser took last. It proves nothing, but shows when a seat has been lost. */
export interface StoredSeat {
  readonly code: string;
  readonly playerId: string;
}

export function storedSeat(): StoredSeat | undefined {
  const [code, playerId] = [readText('roomCode'), readText('playerId')];
  return code && playerId ? { code, playerId } : undefined;
}

export function storeSeat({ code, playerId }: StoredSeat): void {
  writeText('roomCode', code);
  writeText('playerId', playerId);
}

export function forgetSeat(): void {
  writeText('roomCode', null);
  writeText('playerId', null);
}
