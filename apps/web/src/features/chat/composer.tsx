import { clip, LIMITS } from '@42/protocol';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { Ask } from '../game/commands.ts';

const QUICK_PHRASES = ['Nice hand!', 'Thanks, partner', 'Sorry!', 'Be right back', 'One more?'];

// `crypto.randomUUID` does not exist on plain http.
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function Composer({ ask, mayWhisper }: { ask: Ask; mayWhisper: boolean }) {
  const [draft, setDraft] = useState('');
  const [teamOnly, setTeamOnly] = useState(false);
  const say = (text: string) => ask({ type: 'say', id: newId(), text, teamOnly });

  async function submit(event: FormEvent) {
    event.preventDefault();
    setDraft('');
    if (!(await say(draft))) setDraft((typedSince) => typedSince || draft);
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
      <form className="flex items-center gap-2" onSubmit={submit}>
        <TextField
          label="Message"
          hideLabel
          className="grow"
          placeholder={teamOnly ? 'To your partner' : 'To the table'}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(clip(event.target.value, LIMITS.chatMessage))}
        />
        <IconButton type="submit" label="Send" variant="primary" disabled={!draft.trim()}>
          <SendHorizontal />
        </IconButton>
      </form>
      <Checkbox
        label="Team only"
        hint={!mayWhisper && 'This table allows no team chat during a hand.'}
        checked={teamOnly}
        disabled={!mayWhisper && !teamOnly}
        onChange={setTeamOnly}
      />
    </div>
  );
}
