import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface LinkRowProps {
  href: string;
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}

/** One line of a list, which leads to a page. */
export function LinkRow({ href, title, badge, children }: LinkRowProps) {
  return (
    <li>
      <Link href={href} className="flex min-h-14 items-center gap-2 rounded-lg py-1.5 hover:bg-raised">
        <span className="wrap-anywhere grow leading-snug">
          <b className="block">{title}</b> <span className="text-muted text-sm">{children}</span>
        </span>
        {badge}
        <ChevronRight className="size-5 shrink-0" />
      </Link>
    </li>
  );
}
