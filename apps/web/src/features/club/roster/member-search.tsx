import { useState } from 'react';
import { searchText } from '../../../ui/search-text.ts';
import { TextField } from '../../../ui/text-field.tsx';
import type { RosterMember } from '../use-club.ts';

/** A shorter list is quicker to read than to search. */
const MIN_TO_SEARCH = 16;

/** A field that narrows a long list of members, and those whom it leaves. Accents need not be typed. */
export function useMemberSearch(members: readonly RosterMember[]) {
  const [typed, setTyped] = useState('');
  const found = members.filter(({ name }) => searchText(name).includes(searchText(typed)));
  const field = (members.length >= MIN_TO_SEARCH || typed) && (
    <TextField
      label="Find a name"
      type="search"
      autoComplete="off"
      hint={found.length === 0 && 'Nobody has that name.'}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  return { found, field };
}
