import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { buttonClass } from '../ui/button.tsx';

/** The top line of a page that is reached from the lobby. */
export function PageHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <header className="flex flex-wrap items-center gap-1 px-1 py-1 sm:px-3">
      <title>{`${title} · Texas 42`}</title>
      <Link href="/" aria-label="Back to Lobby" className={buttonClass({ variant: 'ghost', size: 'icon' })}>
        <ArrowLeft />
      </Link>
      <h1 className="mr-auto font-display text-xl sm:text-2xl">{title}</h1>
      {children}
    </header>
  );
}
