import type { Settings } from '@42/room';
import { ScrollText } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { rulesInWords } from './rules-in-words.ts';

export function TableRules({ settings }: { settings: Settings }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-2 text-left leading-snug">
      {rulesInWords(settings).map(([topic, words]) => (
        <div key={topic} className="contents">
          <dt className="font-display text-muted">{topic}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RulesButton({ settings }: { settings: Settings }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton label="Table rules" variant="secondary" onClick={() => setOpen(true)}>
        <ScrollText />
      </IconButton>
      <Dialog
        open={open}
        onClose={close}
        title="Table Rules"
        footer={<Button onClick={close}>Back to the Table</Button>}
      >
        <TableRules settings={settings} />
      </Dialog>
    </>
  );
}
