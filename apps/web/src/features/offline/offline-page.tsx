import { formatMatch, teamOf } from '@42/engine';
import { hostOf, openRoom, type Room, settingsFor } from '@42/room';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { storedLog } from '../../play/local/local-journal.ts';
import { LOCAL_PERSON, type LocalRoom, useLocalRoom } from '../../play/local/use-local-room.ts';
import { GameScreen } from '../../play/match/game-screen.tsx';
import { hasGame } from '../../play/match/seating.ts';
import { nameOrPlayer, storedSetup } from '../../play/setup/setup.ts';
import { STORAGE } from '../../play/storage/keys.ts';
import { dropOfflineMatch, markOfflineMatch } from '../../play/storage/local-logs.ts';
import { keepInLog } from '../../play/study/sync.ts';
import { toast } from '../../ui/toast.ts';

function keepIfFinished(room: Room): void {
  const { match, publicView, finishers, createdAt, matchNumber, movedAt } = room;
  markOfflineMatch(!!publicView?.winner);
  const seat = hostOf(room)?.seat;
  if (!match || !publicView?.winner || !finishers || !seat) return;
  const { north, east, south, west } = finishers;
  keepInLog({
    kind: 'match',
    id: `${createdAt} ${matchNumber}`,
    at: Math.round(movedAt),
    seat,
    won: publicView.winner === teamOf(seat),
    names: { north: north.name, east: east.name, south: south.name, west: west.name },
    record: formatMatch(match),
  });
}

function resumeOrOpen(): LocalRoom {
  const { name, rules, difficulty, soloLevels } = storedSetup();
  const opening = {
    code: 'Offline',
    mode: 'single_player',
    settings: settingsFor(rules, difficulty),
    botLevels: soloLevels,
  } as const;
  const entries = storedLog(STORAGE.offlineMatch) ?? [
    openRoom({ ...opening, hostName: nameOrPlayer(name), person: LOCAL_PERSON }, Date.now()),
  ];
  return { entries, key: STORAGE.offlineMatch, onChange: keepIfFinished };
}

export default function OfflinePage() {
  const [, navigate] = useLocation();
  const [table] = useState(resumeOrOpen);
  const { room, send } = useLocalRoom(table);
  useEffect(() => toast({ description: 'Offline match: unrated, and no coins.', variant: 'notice' }).dismiss, []);

  function leave() {
    dropOfflineMatch();
    navigate('/');
  }

  return room && hasGame(room) && <GameScreen room={room} send={send} onLeave={leave} onHome={leave} />;
}
