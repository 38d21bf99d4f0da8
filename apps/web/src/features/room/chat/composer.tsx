import { clip, LIMITS, QUICK_PHRASES } from '@42/protocol';
import type { RoomView } from '@42/room';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, useRef } from 'react';
import { SignInButton } from '../../../play/account/sign-in-button.tsx';
import { useMe } from '../../../play/account/use-me.ts';
import type { Ask } from '../../../play/match/commands.ts';
import type { ChatPlace } from '../../../play/storage/stored-chat.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { TextField } from '../../../ui/text-field.tsx';

// `crypto.randomUUID` does not exist on plain http.
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** The same words within this many milliseconds are taken for a double tap. They keep their id, and so show once. */
const REPEAT_WITHIN = 3000;

interface ComposerProps {
  room: RoomView;
  ask: Ask;
  place: ChatPlace;
  onChange: (changes: Partial<ChatPlace>) => void;
}

export function Composer({ room, ask, place, onChange }: ComposerProps) {
  const { draft } = place;
  const hasTeam = !!room.you?.seat;
  const teamOnly = hasTeam && place.teamOnly;
  const mayWhisper = !!room.you?.canWhisper;
  const mayWrite = !!useMe().data?.user || room.terms.talk === 'free';
  const last = useRef({ id: '', text: '', teamOnly, at: 0 });

  function say(text: string) {
    const before = last.current;
    const at = Date.now();
    const isRepeat = before.text === text && before.teamOnly === teamOnly && at - before.at < REPEAT_WITHIN;
    last.current = { id: isRepeat ? before.id : newId(), text, teamOnly, at };
    return ask({ type: 'say', id: last.current.id, text, teamOnly });
  }

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const field = event.currentTarget.querySelector('input');
    onChange({ draft: '' });
    if (!(await say(draft))) onChange({ draft: field?.value || draft });
  }

  return (
    <div className="mt-2 grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-1.5">
        {QUICK_PHRASES.map((phrase) => (
          <Button key={phrase} variant="secondary" size="sm" onClick={() => say(phrase)}>
            {phrase}
          </Button>
        ))}
      </div>
      {mayWrite ? (
        <form className="flex items-center gap-2" onSubmit={submit}>
          <TextField
            label="Message"
            hideLabel
            className="grow"
            placeholder={teamOnly ? 'To your partner' : 'To the table'}
            autoComplete="off"
            enterKeyHint="send"
            value={draft}
            onChange={(event) => onChange({ draft: clip(event.target.value, LIMITS.chatMessage) })}
          />
          <IconButton type="submit" word="Send" variant="primary" disabled={!draft.trim()}>
            <SendHorizontal />
          </IconButton>
        </form>
      ) : (
        <SignInButton reason="Among strangers a guest has only these phrases." />
      )}
      {hasTeam && (
        <Checkbox
          label="Team only"
          hint={!mayWhisper && 'This table allows no team chat during a hand.'}
          checked={teamOnly}
          disabled={!mayWhisper && !teamOnly}
          onChange={(isOn) => onChange({ teamOnly: isOn })}
        />
      )}
    </div>
  );
}
