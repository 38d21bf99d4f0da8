import type { WatchedTournament } from '@42/protocol';
import {
  allPlayers,
  type DirectorChange,
  redrawsBracket,
  type TeamMember,
  type TournamentTeam,
  teamById,
  teamIdOfPlayer,
} from '@42/tournament';
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { client, codeOf, messageOf, progressOf, type Replies, tellFailure, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** What a director agrees to, on being told what a change would take away. */
interface Consent {
  /** The words that were agreed to, so that a score entered while they were being read is asked about too. */
  readonly mayUndo: false | string;
  readonly keepBracket: boolean;
}

type Role = Replies['tournament']['role'];

/** The tournament on the screen, and who the viewer is in it. */
export interface Desk
  extends WatchedTournament,
    Pick<Role, 'isDirector' | 'isOrganiser' | 'onRoster' | 'teamCode' | 'request' | 'freed'> {
  readonly ahead: number;
  /** The player whom the viewer is or, if they have no `teamCode`, only follows. */
  readonly player: TeamMember | undefined;
  /** That player's team, or the team that they substitute for. */
  readonly team: TournamentTeam | undefined;
  /** Resolves with null if the director would rather not lose what the words name. */
  confirm(undone: string, mayKeepBracket: boolean): Promise<Consent | null>;
}

interface Question {
  readonly undone: string;
  readonly mayKeepBracket: boolean;
  readonly resolve: (consent: Consent | null) => void;
}

const DeskContext = createContext<Desk | null>(null);

export const useDesk = (): Desk => use(DeskContext) as Desk;

interface DeskProviderProps {
  watched: WatchedTournament;
  ahead: number;
  role: Role;
  children: ReactNode;
}

export function DeskProvider({ watched, ahead, role, children }: DeskProviderProps) {
  const [question, setQuestion] = useState<Question>();
  const player = allPlayers(watched.tournament).find(({ id }) => id === (role.player ?? role.follows));
  const confirm: Desk['confirm'] = (undone, mayKeepBracket) =>
    new Promise((resolve) => setQuestion({ undone, mayKeepBracket, resolve }));

  function answer(consent: Consent | null) {
    question?.resolve(consent);
    setQuestion(undefined);
  }

  const team = teamById(watched.tournament, teamIdOfPlayer(watched.tournament, player?.id));
  const buttons = (
    <>
      <Button variant="secondary" onClick={() => answer(null)}>
        Leave It
      </Button>
      {question?.mayKeepBracket && (
        <Button onClick={() => answer({ mayUndo: question.undone, keepBracket: true })}>
          Change It, Keep the Bracket
        </Button>
      )}
      <Button variant="danger" onClick={() => answer({ mayUndo: question?.undone ?? false, keepBracket: false })}>
        {question?.mayKeepBracket ? 'Change It, Draw Again' : 'Change It'}
      </Button>
    </>
  );
  return (
    <DeskContext value={{ ...watched, ...role, ahead, player, team, confirm }}>
      {children}
      {question && (
        <Dialog
          size="sm"
          title="Change what is entered?"
          description={question.undone}
          footer={buttons}
          onClose={() => answer(null)}
        >
          {question.mayKeepBracket && (
            <p>This changes the seeding. If you keep the bracket, only the qualifying score changes.</p>
          )}
        </Dialog>
      )}
    </DeskContext>
  );
}

interface Ending {
  readonly onDone?: () => void;
  /** The caller shows `fault` itself, beside what was typed. Otherwise a toast does. */
  readonly showsFault?: boolean;
}

/** A call that changes the tournament. If that would take away a score or a pairing, it asks first. */
export function useChange<Input = void>(
  call: (input: Input, about: Consent & { code: string }) => Promise<unknown>,
  { onDone, showsFault }: Ending = {},
  asChange?: (input: Input) => DirectorChange,
) {
  const { code, tournament, confirm } = useDesk();
  const utils = trpc.useUtils();

  async function attempt(input: Input, consent: Consent): Promise<void> {
    try {
      await call(input, { code, ...consent });
    } catch (error) {
      if (codeOf(error) === 'not-the-director') void utils.tournament.role.invalidate();
      if (codeOf(error) !== 'would-undo') throw error;
      const change = asChange?.(input);
      const isCorrection = !!change && 'match' in change;
      const agreed = await confirm(messageOf(error), isCorrection && redrawsBracket(tournament, change));
      return agreed ? attempt(input, agreed) : undefined;
    }
    await Promise.all([utils.tournament.role.invalidate(), utils.tournament.mine.invalidate()]);
    onDone?.();
  }

  const change = useMutation({
    mutationFn: (input: Input) => attempt(input, { mayUndo: false, keepBracket: false }),
    onError: showsFault ? undefined : tellFailure(),
  });
  return { make: change.mutate, ...progressOf(change) };
}

export const useDirectorChange = (ending?: Ending) =>
  useChange(
    (change: DirectorChange, about) => client.tournament.direct.mutate({ ...about, change: change as Sent }),
    ending,
    (change) => change,
  );

type Sent = Parameters<typeof client.tournament.direct.mutate>[0]['change'];
