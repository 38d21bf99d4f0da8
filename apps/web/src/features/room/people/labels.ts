import type { PlayerView, RoomView } from '@42/room';

export const labelsOf = (player: PlayerView, { you, hostId, matchNumber }: RoomView): string[] =>
  [
    player.id === you?.id && 'you',
    player.id === hostId && 'host',
    player.isBot && 'bot',
    player.presence !== 'present' && 'away',
    matchNumber > 0 && player.isReady && !player.isBot && 'ready',
    !!player.nextSeat && 'sits down next hand',
  ].filter((label) => label !== false);
