import { ArrowLeft } from 'lucide-react';
import { Link } from 'wouter';
import { type ButtonLook, buttonClass } from '../ui/button.tsx';

export function LobbyLink({ variant = 'secondary', size }: ButtonLook) {
  return (
    <Link href="/" className={buttonClass({ variant, size })}>
      <ArrowLeft /> Back to Lobby
    </Link>
  );
}
