import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { buttonClass } from '../ui/button.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useInTitle } from './tab-title.ts';

/** The way back to a screen other than the lobby. */
export interface WayBack {
  /** That screen's name, in one word. */
  readonly to: string;
  readonly onPress: () => void;
}

/** The name of a page, and the way back from it, which is usually to the lobby. */
export function PageTitle({ title, back }: { title: string; back?: WayBack }) {
  useInTitle('page', title);
  return (
    <div className="page-title">
      {back ? (
        <IconButton word={back.to} label={`Back to ${back.to}`} onClick={back.onPress}>
          <ArrowLeft />
        </IconButton>
      ) : (
        <Link href="/" aria-label="Back to Lobby" className={buttonClass({ variant: 'ghost', size: 'icon' })}>
          <ArrowLeft /> Lobby
        </Link>
      )}
      <h1>{title}</h1>
    </div>
  );
}

export function PageHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <header className="flex flex-wrap items-center gap-1 px-1 py-1 text-lg sm:px-3">
      <PageTitle title={title} />
      {children && <div className="ml-auto flex items-center gap-1 text-base">{children}</div>}
    </header>
  );
}
