import { Link } from 'wouter';

interface TabLinksProps {
  label: string;
  /** The address of the first part, whose name is empty. Each other part's name comes after it. */
  path: string;
  parts: readonly { readonly name: string; readonly word: string }[];
  shown: string | undefined;
}

/**
 * The parts of a page that shows one at a time. Going between them adds nothing to the browser's history.
 * Large print makes their words only as large as its smallest, so that five fit across a phone.
 */
export function TabLinks({ label, path, parts, shown }: TabLinksProps) {
  return (
    <nav aria-label={label} className="flex flex-wrap rounded-xl bg-raised p-1">
      {parts.map(({ name, word }) => (
        <Link
          key={name}
          replace
          href={name ? `${path}/${name}` : path}
          aria-current={name === shown ? 'page' : undefined}
          className="min-h-11 min-w-11 grow content-center rounded-lg px-0.5 text-center font-display text-[length:max(1rem,var(--text-sm))] aria-[current]:bg-accent aria-[current]:text-on-accent"
        >
          {word}
        </Link>
      ))}
    </nav>
  );
}
