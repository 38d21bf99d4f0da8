import { type FormEvent, useState } from 'react';
import type { Study } from '../../play/records/share-link.ts';
import { COMPASS } from '../../table/sitters.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { TextArea } from '../../ui/text-field.tsx';

const MOST_BYTES = 1_000_000;
const TOO_BIG = 'A record may be at most 1 MB long.';

const EXAMPLE = `texas42 1
deal N 66 65 64 61 55 33 10 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20
bids E pass pass pass 34
declare sixes
trick 66 63 62 60`;

interface RecordFormProps {
  initial: string | undefined;
  problem: string | undefined;
  onOpen: (study: Study) => void;
}

export function RecordForm({ initial = '', problem, onOpen }: RecordFormProps) {
  const [text, setText] = useState(initial);
  const [isTooBig, setTooBig] = useState(false);

  function accept(record: string) {
    setTooBig(record.length > MOST_BYTES);
    if (record.length <= MOST_BYTES) setText(record);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    onOpen({ record: text, players: COMPASS, bottom: 'south' });
  }

  async function upload(file: File | undefined) {
    if (!file || file.size > MOST_BYTES) return setTooBig(!!file);
    const record = await file.text();
    accept(record);
    onOpen({ record, players: COMPASS, bottom: 'south' });
  }

  return (
    <Panel title="Open a Record">
      <form className="grid grid-cols-1 gap-3" onSubmit={submit}>
        <TextArea
          label="Text record"
          rows={7}
          placeholder={EXAMPLE}
          autoCapitalize="none"
          spellCheck={false}
          inputClassName="font-mono text-base!"
          error={isTooBig ? TOO_BIG : problem}
          value={text}
          onChange={(event) => accept(event.target.value)}
        />
        <div className="flex flex-wrap gap-2 *:grow">
          <label
            className={`${buttonClass({ variant: 'secondary' })} cursor-pointer outline-focus has-focus-visible:outline-3`}
          >
            Upload a File
            <input type="file" className="sr-only" onChange={(event) => upload(event.target.files?.[0])} />
          </label>
          <Button type="submit" disabled={!text.trim()}>
            Review
          </Button>
        </div>
      </form>
    </Panel>
  );
}
