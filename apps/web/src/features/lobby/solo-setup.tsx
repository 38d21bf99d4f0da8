import type { FormEvent } from 'react';
import { useLocation } from 'wouter';
import { codeOf, tellFailure, trpc } from '../../app/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { dropOfflineMatch } from '../offline/offline-match.ts';
import { storeSeat } from '../room/stored-seat.ts';
import { NameField } from './name-field.tsx';
import { outcomeOf, useSetup } from './setup.ts';
import { TableOptions } from './table-options.tsx';

export function SoloSetup({ onBack }: { onBack: () => void }) {
  const [, navigate] = useLocation();
  const [setup, change] = useSetup();
  const create = trpc.room.create.useMutation({
    onSuccess(seat) {
      storeSeat(seat);
      navigate(`/game/${seat.code}`);
    },
    onError(error) {
      if (codeOf(error)) return tellFailure()(error);
      // Nobody answered, so the match is played in this browser.
      dropOfflineMatch();
      navigate('/offline');
    },
  });

  function start(event: FormEvent) {
    event.preventDefault();
    const { name, difficulty, rules } = setup;
    create.mutate({ hostName: name.trim() || 'Player', mode: 'single_player', difficulty, rules });
  }

  return (
    <Panel title="Single Player Setup" className="animate-rise">
      <form className="grid gap-3" onSubmit={start}>
        <NameField optional name={setup.name} onChange={(name) => change({ name })} />
        <TableOptions setup={setup} onChange={change} />
        <div className="sticky bottom-0 -mb-2 flex gap-2 bg-paper py-2">
          <Button variant="secondary" onClick={onBack}>
            Back
          </Button>
          <Button type="submit" className="grow" busy={create.isPending} disabled={!!outcomeOf(setup).conflict}>
            Start Game
          </Button>
        </div>
      </form>
    </Panel>
  );
}
