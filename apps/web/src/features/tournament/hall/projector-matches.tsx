import { useEffect, useState } from 'react';
import { SectionDrawing } from '../bracket/section-drawing.tsx';
import { matchesIn, sectionsOf } from '../bracket/sections.ts';
import { useDesk } from '../desk.tsx';
import { useCurrentMatches } from '../matches/current-matches.ts';
import { MatchList } from '../matches/match-list.tsx';
import { SittingOut } from '../mixer/sitting-out.tsx';
import { numbersIn } from '../words.ts';
import { Pane } from './projector-pane.tsx';

const SCREEN = { rows: 4, columns: 3 };

/** People look up to find their table, so the bracket never takes its place for longer than this. */
const BRACKET_SHOWS_FOR = 15_000;

/** The list of tables, and after each pass through it one of the bracket's sections that has a match in play. */
export function ProjectorMatches() {
  const { tournament } = useDesk();
  const [{ turn, showsBracket }, setShown] = useState({ turn: 0, showsBracket: false });
  useEffect(() => {
    if (!showsBracket) return undefined;
    const timer = setTimeout(() => setShown({ turn: turn + 1, showsBracket: false }), BRACKET_SHOWS_FOR);
    return () => clearTimeout(timer);
  }, [turn, showsBracket]);

  const { title, matches } = useCurrentMatches();
  const sections = sectionsOf(tournament, SCREEN);
  const isWanted = matches.length > 0 ? 'playing' : 'over';
  const wanted = sections.filter(({ branches }) =>
    matchesIn(branches).some(({ state, half }) => state === isWanted && (state === 'playing' || half === 'final')),
  );
  const section = wanted[turn % wanted.length];
  if (section && (showsBracket || matches.length === 0)) {
    return (
      <Pane
        key="bracket"
        title={section.title}
        onEnd={() => !showsBracket && setShown({ turn: turn + 1, showsBracket })}
      >
        <SectionDrawing {...{ section, sections }} numbers={numbersIn(tournament)} />
      </Pane>
    );
  }
  return (
    <Pane key="tables" title={title} onEnd={() => section && setShown({ turn, showsBracket: true })}>
      <MatchList matches={matches} />
      <SittingOut />
    </Pane>
  );
}
