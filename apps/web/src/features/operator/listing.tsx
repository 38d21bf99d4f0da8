import type { ReactNode } from 'react';
import { messageOf } from '../../play/server/trpc.ts';
import { FormError } from '../../ui/form-error.tsx';
import { Spinner } from '../../ui/spinner.tsx';

interface ListingProps<Item> {
  query: { data: readonly Item[] | undefined; error: unknown };
  /** What to say when there is nothing to list. */
  none: string;
  keyOf: (item: Item) => string;
  children: (item: Item) => ReactNode;
}

export function Listing<Item>({ query: { data, error }, none, keyOf, children }: ListingProps<Item>) {
  if (!data) return error ? <FormError>{messageOf(error)}</FormError> : <Spinner label="Loading" />;
  if (data.length === 0) return <p className="text-muted">{none}</p>;
  return (
    <ul className="wrap-anywhere divide-y divide-line">
      {data.map((item) => (
        <li key={keyOf(item)} className="py-2">
          {children(item)}
        </li>
      ))}
    </ul>
  );
}
