import { faultInSheet, guessLayout, parseSheet, readSheet, type SheetLayout } from '@42/protocol';
import { isSameName } from '@42/room';
import { allPlayers, isEntered, partnersChange, type SignUp } from '@42/tournament';
import Papa from 'papaparse';
import { useMemo, useState } from 'react';
import { counted, listed } from '../../../table/words/terms.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { takeFile } from '../../../ui/take-file.ts';
import { TextArea, TextField } from '../../../ui/text-field.tsx';
import { useDesk, useDirectorChange } from '../desk.tsx';
import { nounsOf } from '../words.ts';
import { SheetColumns } from './sheet-columns.tsx';
import { textOfSheet } from './sheet-file.ts';

const MAX_FAULTS_SHOWN = 10;

function Preview({ fresh, known }: { fresh: readonly SignUp[]; known: number }) {
  const { tournament } = useDesk();
  // A list that is pasted again may give a player a partner, or another one. Only the director knows if it is a namesake.
  const entered = allPlayers(tournament);
  const twice = fresh
    .flatMap(({ players }) => players)
    .filter((name) => entered.some((player) => isSameName(player.name, name)));
  const singles = fresh.filter(({ players }) => players.length === 1).length;
  const teams = fresh.length - singles;
  const counts = [teams > 0 && counted(teams, 'team'), singles > 0 && counted(singles, 'single player')].filter(
    Boolean,
  );
  return (
    <section aria-label="To be added" className="wrap-anywhere">
      <p role="status" className="font-semibold">
        {fresh.length > 0 ? `This adds ${counts.join(' and ')}.` : 'This adds nobody.'}
        {known > 0 && ` ${known} ${known === 1 ? 'is' : 'are'} entered already.`}
      </p>
      {twice.length > 0 && (
        <p role="alert" className="font-semibold text-danger">
          {listed(twice)} would be entered twice. Unless that is somebody else of the same name, remove the old entry
          under {nounsOf(tournament).entrant}s.
        </p>
      )}
      <ol className="divide-y divide-line">
        {fresh.map(({ name, players }) => (
          <li key={`${name} ${players}`} className="py-1 leading-snug">
            {name && <b>{name}: </b>}
            {players.join(' & ')}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The sheet is read here in the page, so its e-mail addresses and phone numbers never leave the device. */
export default function SheetDialog({ onClose }: { onClose: () => void }) {
  const { tournament } = useDesk();
  const [text, setText] = useState('');
  const [fileFault, setFileFault] = useState('');
  const [chosen, setChosen] = useState<SheetLayout>();
  const [skipsFaults, setSkipsFaults] = useState(false);
  const sending = useDirectorChange({ onDone: onClose, showsFault: true });
  const sheet = useMemo(() => parseSheet(text, Papa.parse), [text]);
  const fault = faultInSheet(sheet);
  const guess = fault || sheet.rows.length === 0 ? undefined : guessLayout(sheet);
  const layout = guess && (chosen ?? guess.layout);
  const { entries: rows = [], faults = [] } = layout ? readSheet(sheet, layout) : {};
  const entersSingly = partnersChange(tournament.format);
  // A couple who share a row enter a mixer as two players.
  const entries = entersSingly ? rows.flatMap(({ players }) => players.map((name) => ({ players: [name] }))) : rows;
  const { entrant } = nounsOf(tournament);
  const fresh = entries.filter((entry) => !isEntered(tournament, entry));

  function change(newText: string) {
    setText(newText);
    setChosen(undefined);
    setSkipsFaults(false);
    setFileFault('');
  }

  return (
    <FormDialog
      title={`${entrant}s from a Sheet`}
      send={`Add These ${entrant}s`}
      canSend={fresh.length > 0 && (faults.length === 0 || skipsFaults)}
      {...{ sending, onClose }}
      onSend={() => sending.make({ type: 'enter', entries: fresh })}
    >
      <TextArea
        label="Paste the cells"
        hint={
          !text &&
          `A row for each ${entersSingly ? 'player' : 'team, or for each player who wants a partner'}. You see them before they are added.`
        }
        rows={4}
        value={text}
        onChange={({ target }) => change(target.value)}
      />
      <TextField
        type="file"
        inputClassName="file:mr-3 file:font-semibold file:underline"
        label="Or choose an Excel or CSV file"
        error={fileFault}
        onChange={({ target }) => {
          const file = takeFile(target);
          if (file) textOfSheet(file).then(change, (error) => setFileFault(error.message));
        }}
      />
      <FormError>{fault}</FormError>
      {layout && (
        <>
          {guess.doubt && !chosen && (
            <p role="alert" className="wrap-anywhere font-semibold leading-snug">
              {guess.doubt} Check the columns, and the list below them.
            </p>
          )}
          <details open={!!guess.doubt} className="rounded-xl bg-raised px-3">
            <summary className="min-h-11 cursor-pointer content-center font-display text-lg">
              Which column is which
            </summary>
            <SheetColumns {...{ sheet, layout }} onChange={setChosen} />
          </details>
          {faults.length > 0 && (
            <div className="wrap-anywhere">
              <FormError>{faults.slice(0, MAX_FAULTS_SHOWN).join(' ')}</FormError>
              <Checkbox
                label={`Leave out ${counted(faults.length, 'row')}`}
                checked={skipsFaults}
                onChange={setSkipsFaults}
              />
            </div>
          )}
          <Preview fresh={fresh} known={entries.length - fresh.length} />
        </>
      )}
    </FormDialog>
  );
}
