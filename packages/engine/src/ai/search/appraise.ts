import type { View } from '../../match/view.ts';
import type { Appraisal, Inquiry } from './appraisal.ts';
import { appraiseCalls } from './appraise-calls.ts';
import { appraiseDeclarations } from './appraise-declarations.ts';
import { appraisePlays } from './appraise-plays.ts';

/** What the search thinks of the mover's choices, with its own choice first. */
export function appraise(view: View, inquiry: Inquiry): Appraisal[] {
  if (view.phase === 'bidding') return appraiseCalls(view, inquiry);
  return view.phase === 'declaring' ? appraiseDeclarations(view, inquiry) : appraisePlays(view, inquiry);
}
