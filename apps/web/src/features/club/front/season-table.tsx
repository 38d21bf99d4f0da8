import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { Panel } from '../../../ui/panel.tsx';
import { SelectField } from '../../../ui/select.tsx';
import { useClub } from '../use-club.ts';
import { RecordDialog, type Whose } from './record-dialog.tsx';
import { useFirstFew } from './use-first-few.tsx';

const SHOWN_AT_FIRST = 20;

/** Where a column of marks would leave no room for the names, a player's marks go under their name. */
const MARKS_COLUMN = 'whitespace-nowrap pl-3! @max-[15em]:hidden';
const MARKS_LINE = 'hidden font-normal @max-[15em]:block';

/** The season is in the address, so that a past one can be linked to. */
function SeasonChoice() {
  const { seasons, season } = useClub();
  const [, setSearch] = useSearchParams();
  if (seasons.length < 2) return null;
  return (
    <SelectField
      label="Season"
      options={seasons.toReversed().map(({ firstDay, name }) => ({ value: firstDay, label: name }))}
      value={season.firstDay}
      onChange={(firstDay) => setSearch({ season: firstDay }, { replace: true })}
    />
  );
}

export function SeasonTable() {
  const { table, season, own } = useClub();
  const { shown, showAll } = useFirstFew(table, SHOWN_AT_FIRST);
  const [opened, setOpened] = useState<Whose>();
  const isShared = (index: number) => [index - 1, index + 1].some((next) => table[next]?.place === table[index]?.place);
  return (
    <Panel
      title={<span className="wrap-anywhere">Table of {season.name}</span>}
      className="@container grid grid-cols-1 gap-2 *:mb-0"
    >
      <SeasonChoice />
      {table.length === 0 ? (
        <p className="text-muted leading-snug">Nothing has been played in this season.</p>
      ) : (
        <table className="figures">
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col" className="figures-name">
                Player
              </th>
              <th scope="col">
                <abbr title="Wins and losses" className="whitespace-nowrap no-underline">
                  W–L
                </abbr>
              </th>
              <th scope="col" className={MARKS_COLUMN}>
                Marks
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ place, member, name, wins, losses, marksFor, marksAgainst }, index) => (
              <tr key={member ?? name} aria-current={!!own && member === own.id}>
                <td className="whitespace-nowrap">
                  {isShared(index) && '='}
                  {place}
                </td>
                <th scope="row" className="py-0!">
                  <button
                    type="button"
                    className="min-h-11 w-full rounded-lg py-1 text-left"
                    onClick={() => setOpened(member ? { member } : { guest: name })}
                  >
                    <bdi className="underline decoration-dotted underline-offset-4">{name}</bdi>
                    {!member && <span className="font-normal text-muted"> (guest)</span>}
                  </button>
                  <span className={MARKS_LINE}>
                    {marksFor}–{marksAgainst} in marks
                  </span>
                </th>
                <td className="whitespace-nowrap">
                  {wins}–{losses}
                </td>
                <td className={MARKS_COLUMN}>
                  {marksFor}–{marksAgainst}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {showAll}
      {opened && <RecordDialog whose={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
