export type TournamentRefusalCode =
  | 'invalid-format'
  | 'impossible-score'
  | 'no-such-match'
  | 'no-such-team'
  | 'no-such-player'
  | 'name-taken'
  | 'tournament-full'
  | 'too-few-teams'
  | 'results-awaited'
  | 'already-started'
  | 'tournament-over'
  | 'match-not-open'
  | 'would-undo';

/** A change that the tournament will not make. Its message is a sentence for whoever asked. */
export class TournamentRefusal extends Error {
  override readonly name = 'TournamentRefusal';
  readonly code: TournamentRefusalCode;

  constructor(code: TournamentRefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
