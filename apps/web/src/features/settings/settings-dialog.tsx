import type { Speed } from '@42/room';
import { Bug } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.ts';
import { AccountControl } from '../account/account-control.tsx';
import { playSound, tryVolumes } from '../audio/sound.ts';
import { currentSettings, SPEED_NAMES, type StoredSettings, saveSettings } from './stored-settings.ts';
import { VolumeSlider } from './volume-slider.tsx';

const BugReportDialog = lazy(() => import('../reports/bug-report-dialog.tsx'));

const VOLUMES = [
  ['masterVolume', 'Master Volume'],
  ['sfxVolume', 'Sound Effects'],
  ['musicVolume', 'Music'],
] as const;

const SPEED_OPTIONS = Object.entries(SPEED_NAMES).map(([value, label]) => ({ value: value as Speed, label }));

interface SettingsDialogProps {
  onClose: () => void;
  /** The table that the player is at. Only its host has `onSpeed`. */
  table?: { speed: Speed; onSpeed?: (speed: Speed) => void };
}

/** Mount it only while it is open: it starts from what is stored. */
export function SettingsDialog({ onClose, table }: SettingsDialogProps) {
  const [draft, setDraft] = useState(currentSettings);
  const [speed, setSpeed] = useState<Speed>();
  const [isReporting, setReporting] = useState(false);
  const change = (changes: Partial<StoredSettings>) => setDraft({ ...draft, ...changes });
  const isGuest = table && !table.onSpeed;

  useEffect(() => tryVolumes(draft), [draft]);

  function save() {
    if (speed) table?.onSpeed?.(speed);
    if (!saveSettings({ ...draft, tableSpeed: speed ?? draft.tableSpeed })) {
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
        </section>
        <section>
          <h3 className="mb-1 font-display text-xl">Table Speed</h3>
          <Segmented
            label="Table speed"
            hideLabel
            options={SPEED_OPTIONS}
            value={speed ?? table?.speed ?? draft.tableSpeed}
            onChange={setSpeed}
            disabled={isGuest}
          />
          <p className="mt-1 text-muted text-sm">
            {isGuest ? 'The host sets the speed of this table.' : 'How long bots pause, and tricks stay on the table.'}
          </p>
        </section>
        <Checkbox
          label="Tracker"
          hint="Show the trumps and count still out, at tables that allow hints."
          checked={draft.tracker}
          onChange={(tracker) => change({ tracker })}
        />
        {table && (
          <section className="flex flex-wrap items-center justify-between gap-2">
            <h3 className="font-display text-xl">Account</h3>
            <AccountControl />
          </section>
        )}
        <section className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-display text-xl">Report Issues</h3>
          <Button variant="secondary" size="sm" onClick={() => setReporting(true)}>
            <Bug /> Send Bug Report
          </Button>
        </section>
      </div>
      <Suspense>{isReporting && <BugReportDialog onClose={() => setReporting(false)} />}</Suspense>
    </Dialog>
  );
}
