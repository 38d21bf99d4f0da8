import type { Speed } from '@42/room';
import { Bug } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type TableSpeed, useOpenAppDialog } from '../../play/app-dialogs.ts';
import { playSound, tryVolumes } from '../../play/sound/sound.ts';
import { currentPreferences, type Preferences, SPEED_NAMES, savePreferences } from '../../play/storage/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.ts';
import { NotificationSetting } from './notification-setting.tsx';
import { VolumeSlider } from './volume-slider.tsx';

const VOLUMES = [
  ['masterVolume', 'Master Volume'],
  ['sfxVolume', 'Sound Effects'],
  ['musicVolume', 'Music'],
] as const;

const SPEED_OPTIONS = Object.entries(SPEED_NAMES).map(([value, label]) => ({ value: value as Speed, label }));

interface SettingsDialogProps {
  onClose: () => void;
  table?: TableSpeed;
  /** The account's controls. They are shown here at a table, which has no other way to reach them. */
  account: ReactNode;
}

/** Mount it only while it is open: it starts from what is stored. */
export default function SettingsDialog({ onClose, table, account }: SettingsDialogProps) {
  const [draft, setDraft] = useState(currentPreferences);
  const [speed, setSpeed] = useState<Speed>();
  const open = useOpenAppDialog();
  const change = (changes: Partial<Preferences>) => setDraft({ ...draft, ...changes });
  const isSetByHost = table && !table.onSpeed;

  useEffect(() => tryVolumes(draft), [draft]);

  function save() {
    if (speed) table?.onSpeed?.(speed);
    if (!savePreferences({ ...draft, tableSpeed: speed ?? draft.tableSpeed })) {
      toast({ variant: 'notice', description: 'This browser stores nothing, so the settings last for this visit.' });
    }
    onClose();
  }

  return (
    <Dialog
      title="Settings"
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button onClick={save}>Save Settings</Button>
        </>
      }
    >
      <div className="grid gap-4">
        <Checkbox
          label="Large print"
          hint="Bigger words on every screen."
          checked={draft.largePrint}
          onChange={(largePrint) => change({ largePrint })}
        />
        <section>
          <h3 className="font-display text-xl">Audio</h3>
          <Checkbox label="Enable Audio" checked={draft.enabled} onChange={(enabled) => change({ enabled })} />
          {draft.enabled &&
            VOLUMES.map(([name, label]) => (
              <VolumeSlider
                key={name}
                label={label}
                volume={draft[name]}
                onChange={(volume) => {
                  change({ [name]: volume });
                  if (name !== 'musicVolume') playSound('domino-place', 0.05);
                }}
              />
            ))}
          {draft.enabled && <p className="text-muted text-sm">An iPhone or iPad in Silent Mode plays none of these.</p>}
        </section>
        <section>
          <h3 className="mb-1 font-display text-xl">Table Speed</h3>
          <Segmented
            label="Table speed"
            hideLabel
            options={SPEED_OPTIONS}
            value={speed ?? table?.speed ?? draft.tableSpeed}
            onChange={setSpeed}
            disabled={isSetByHost}
          />
          <p className="mt-1 text-muted text-sm">
            {isSetByHost
              ? 'The host sets the speed of this table.'
              : 'How long bots pause, and tricks stay on the table.'}
          </p>
        </section>
        <Checkbox
          label="Tracker"
          hint="Show the trumps and count still out, at tables that allow hints."
          checked={draft.tracker}
          onChange={(tracker) => change({ tracker })}
        />
        <NotificationSetting />
        {table && (
          <section className="flex flex-wrap items-center justify-between gap-2">
            <h3 className="font-display text-xl">Account</h3>
            {account}
          </section>
        )}
        <section className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-display text-xl">Report Issues</h3>
          <Button variant="secondary" size="sm" onClick={() => open({ name: 'bug-report' })}>
            <Bug /> Send Bug Report
          </Button>
        </section>
      </div>
    </Dialog>
  );
}
