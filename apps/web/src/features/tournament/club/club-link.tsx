import { ChevronLeft } from 'lucide-react';
import { Link } from 'wouter';

/** The way from an event back to its club. */
export function ClubLink({ club }: { club: { readonly code: string; readonly name: string } }) {
  return (
    <Link
      href={`/clubs/${club.code}`}
      className="wrap-anywhere flex min-h-11 w-fit items-center gap-1 rounded-lg underline"
    >
      <ChevronLeft className="size-5 shrink-0" /> {club.name}
    </Link>
  );
}
