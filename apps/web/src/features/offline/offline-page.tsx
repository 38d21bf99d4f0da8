import { openRoom, settingsFor } from '@42/room';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { GameScreen } from '../game/game-screen.tsx';
import { storedSetup } from '../lobby/setup.ts';
import { storedLog } from './local-journal.ts';
import { dropOfflineMatch, OFFLINE_KEY } from './offline-match.ts';
import { LOCAL_PERSON, type LocalTable, useLocalRoom } from './use-local-room.ts';

function resumeOrOpen(): LocalTable {
  const { name, rules, difficulty } = storedSetup();
  const opening = {
    code: 'Offline',
    mode: 'single_player',
    settings: settingsFor(rules, difficulty),
    startsWhenFull: true,
  } as const;
  const entries = storedLog(OFFLINE_KEY) ?? [
    openRoom({ ...opening, hostName: name || 'Player', person: LOCAL_PERSON }, Date.now()),
  ];
  return { entries, key: OFFLINE_KEY };
}

export default function OfflinePage() {
  const [, navigate] = useLocation();
  const [table] = useState(resumeOrOpen);
  const { room, send } = useLocalRoom(table);

  function leave() {
    dropOfflineMatch();
    navigate('/');
  }

  return (
    room && (
      <GameScreen
        room={room}
        send={send}
        onLeave={leave}
        onHome={leave}
        notice="Offline match: unrated, and no coins."
      />
    )
  );
}
