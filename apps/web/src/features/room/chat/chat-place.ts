import { createContext, use, useEffect, useState } from 'react';
import { type ChatPlace, storeChat, storedChat } from '../../../play/storage/stored-chat.ts';

export type KeptPlace = readonly [ChatPlace, change: (changes: Partial<ChatPlace>) => void];

export function useKeptPlace(roomKey: string): KeptPlace {
  const [place, setPlace] = useState(() => storedChat(roomKey));
  useEffect(() => storeChat(roomKey, place), [roomKey, place]);
  return [place, (changes) => setPlace((before) => ({ ...before, ...changes }))];
}

/** The chat reads it, and every list of people can mute somebody in it. */
export const ChatPlaceContext = createContext<KeptPlace | null>(null);

export const useChatPlace = (): KeptPlace => use(ChatPlaceContext) as KeptPlace;
