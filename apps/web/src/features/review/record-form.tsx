import type { Match } from '@42/engine';
import { type ChangeEvent, type FormEvent, useState } from 'react';
import { useDraft } from '../../play/storage/drafts.ts';
import { STORAGE } from '../../play/storage/keys.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { NumberedTextArea } from '../../ui/numbered-text-area.tsx';
import { Panel } from '../../ui/panel.tsx';
import { takeFile } from '../../ui/take-file.ts';
import { type RecordReading, readRecord } from './read-record.ts';
import { RecordHelp } from './record-help.tsx';

const MAX_BYTES = 1_000_000;
const TOO_BIG = { problem: 'A record may be at most 1 MB long.' };

export function RecordForm({ onOpen }: { onOpen: (match: Match) => void }) {
  const [text, setText] = useDraft(STORAGE.recordDraft, '');
  const [{ problem, line, remedy }, setReading] = useState<RecordReading>({});

  function type(record: string) {
    setReading(record.length > MAX_BYTES ? TOO_BIG : { problem, line });
    if (record.length <= MAX_BYTES) setText(record);
  }

  function open(written: string) {
    // A text area has only \n for a line end, and its line numbers must match those in the parser's errors.
    const record = written.replace(/\r\n?|\u2028/g, '\n');
    const reading = readRecord(record);
    setText(record);
    setReading(reading);
    if (reading.match) onOpen(reading.match);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    open(text);
  }

  async function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const file = takeFile(target);
    if (file && file.size > MAX_BYTES) setReading(TOO_BIG);
    else if (file) open(await file.text());
  }

  return (
    <Panel title="Open a Record">
      <form className="grid grid-cols-1 gap-3" onSubmit={submit}>
        <RecordHelp />
        <NumberedTextArea
          label="Text record"
          rows={6}
          autoCapitalize="none"
          spellCheck={false}
          inputClassName="font-mono text-base!"
          error={problem}
          badLine={line}
          value={text}
          onChange={(event) => type(event.target.value)}
        />
        {remedy && <Button onClick={() => open(remedy.record)}>Add That Rule and Review</Button>}
        <div className="flex flex-wrap gap-2 *:grow">
          <label
            className={`${buttonClass({ variant: 'secondary' })} cursor-pointer outline-focus has-focus-visible:outline-3`}
          >
            Upload a File
            <input type="file" className="sr-only" onChange={upload} />
          </label>
          <Button type="submit" disabled={!text.trim()}>
            Review
          </Button>
        </div>
      </form>
    </Panel>
  );
}
