import { clip, LIMITS } from '@42/protocol';
import {
  isEntered,
  matchesInPlay,
  otherSide,
  partnersChange,
  sideOfTeam,
  singlesPlayWithBots,
  type Tournament,
} from '@42/tournament';
import { useRef, useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk } from '../desk.tsx';
import { nounsOf, sideName } from '../words.ts';

const BLANK = { first: '', second: '', name: '' };

/** A late team in a hall may be wanted at once, by the team whose bye it takes, and the director has to tell both. */
function tableInWords(tournament: Tournament, name: string): string {
  const { kind, venue } = tournament.format;
  const team = tournament.teams.find((each) => each.name === name);
  if (!team || kind !== 'stages' || venue !== 'hall') return '';
  for (const match of matchesInPlay(tournament)) {
    const side = sideOfTeam(match, team.id);
    if (side === undefined) continue;
    return ` They play ${sideName(tournament, match, otherSide(side))} now, at table ${match.sitting?.table}.`;
  }
  return '';
}

/** For players who sign themselves up, and for the director, who types in one team after another. */
export function EntryDialog({ isOwn, onClose }: { isOwn: boolean; onClose: () => void }) {
  const { tournament } = useDesk();
  const needsPartner = !partnersChange(tournament.format);
  const [typed, setTyped] = useState(BLANK);
  const [last, setLast] = useState<{ readonly name: string; readonly isNew: boolean }>();
  const firstField = useRef<HTMLInputElement>(null);
  const players = [typed.first, typed.second].map((name) => name.trim()).filter(Boolean);
  const entry = { players, name: (players.length === 2 && typed.name.trim()) || undefined };

  function goOn() {
    setLast({ name: entry.name ?? players.join(' & '), isNew: true });
    setTyped(BLANK);
    firstField.current?.focus();
  }

  const sending = useChange((_: undefined, about) => client.tournament.signUp.mutate({ ...about, entry, isOwn }), {
    onDone: isOwn ? onClose : goOn,
    showsFault: true,
  });

  function send() {
    // The server takes a team that is entered again for a repeated tap, and says nothing.
    if (players.length === 2 && isEntered(tournament, entry)) setLast({ name: players.join(' & '), isNew: false });
    else sending.make(undefined);
  }

  const field = (name: keyof typeof BLANK, most: number) => ({
    value: typed[name],
    autoComplete: 'off',
    onChange: ({ target }: { target: HTMLInputElement }) => {
      setTyped({ ...typed, [name]: clip(target.value, most) });
      setLast(undefined);
    },
  });
  return (
    <FormDialog
      title={isOwn ? 'Sign Up' : `Add a ${nounsOf(tournament).entrant}`}
      send={isOwn ? 'Sign Up' : 'Add'}
      canSend={!!typed.first.trim()}
      {...{ sending, onClose }}
      onSend={send}
    >
      <TextField ref={firstField} label={isOwn ? 'Your name' : 'Player'} {...field('first', LIMITS.fullName)} />
      {needsPartner && (
        <TextField
          label="Partner"
          hint={`Leave it empty ${singlesPlayWithBots(tournament.format) ? 'to play with a bot' : 'to have a partner drawn'}.`}
          {...field('second', LIMITS.fullName)}
        />
      )}
      {typed.second.trim() && <TextField label="Team name (optional)" {...field('name', LIMITS.title)} />}
      <p role="status" className="wrap-anywhere font-semibold text-good empty:hidden">
        {last &&
          (last.isNew
            ? `Added ${last.name}.${tableInWords(tournament, last.name)}`
            : `${last.name} are entered already.`)}
      </p>
    </FormDialog>
  );
}
