import { type Move, PRESETS, viewFor } from '@42/engine';
import { FOR_SHOW } from '@42/room';
import { useEffect, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { PageHeader } from '../../app/page-header.tsx';
import type { Annotations } from '../../table/annotations.ts';
import { COMPASS } from '../../table/players.ts';
import { Table } from '../../table/table.tsx';
import { moveInWords } from '../../table/words/terms.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { useTableSounds } from '../audio/table-sounds.ts';
import { matchOfHand } from '../review/hand-record.ts';
import { FIRST_HAND, LESSONS, type Lesson } from './first-hand.ts';

const PLAYERS = { ...COMPASS, south: { name: 'You' }, north: { name: 'Partner' } };
const { botTurn: MOVE_PAUSE, trick: TRICK_PAUSE } = FOR_SHOW;

function annotationsFor({ pointAt = [], asks }: Lesson, wanted: Move | undefined): Annotations {
  const dominoes = asks && wanted?.type === 'play' ? [wanted.domino] : pointAt;
  return { suggestion: wanted, dominoes: Object.fromEntries(dominoes.map((domino) => [domino, { highlight: true }])) };
}

export default function LessonPage() {
  const [page, setPage] = useState(0);
  const [made, setMade] = useState(0);
  const [clearedAt, setClearedAt] = useState(0);
  const view = useMemo(
    () => viewFor(matchOfHand(PRESETS.classic, { ...FIRST_HAND, moves: FIRST_HAND.moves.slice(0, made) }), 'south'),
    [made],
  );
  const lesson = LESSONS[page] as Lesson;
  const wanted = FIRST_HAND.moves[made];
  const holdTrick = view.tricks.length > 0 && view.trick.length === 0 && clearedAt !== made;
  const isBehind = made < lesson.at;
  const isShown = !isBehind && !(lesson.asks && holdTrick);
  useTableSounds(view);

  useEffect(() => {
    if (isShown) return undefined;
    const timer = holdTrick ? setTimeout(setClearedAt, TRICK_PAUSE, made) : setTimeout(setMade, MOVE_PAUSE, made + 1);
    return () => clearTimeout(timer);
  }, [isShown, holdTrick, made]);

  function onMove(move: Move) {
    if (wanted && moveInWords(move) !== moveInWords(wanted)) {
      toast({ description: `That is allowed, but for this lesson, ${moveInWords(wanted)}.`, variant: 'notice' });
      return;
    }
    setMade(made + 1);
    setPage(page + 1);
  }

  const onward = wanted ? (
    <Button size="sm" autoFocus onClick={() => setPage(page + 1)}>
      Next
    </Button>
  ) : (
    <Link href="/" className={buttonClass({ size: 'sm' })}>
      Play
    </Link>
  );
  return (
    <div className="grid h-dvh grid-cols-1 grid-rows-[auto_minmax(0,1fr)] overflow-clip short:grid-cols-[13rem_minmax(0,1fr)] short:grid-rows-1">
      <div className="short:overflow-y-auto">
        <PageHeader title="Your First Hand" />
        <section
          aria-label="Lesson"
          className="paper mx-2 mb-1 flex short:flex-col min-h-26 items-center gap-2 rounded-2xl px-3 py-1.5 sm:min-h-20 md:mx-auto md:max-w-3xl short:mx-2!"
        >
          <p role="status" className="grow text-sm leading-snug sm:text-lg short:text-sm">
            {isShown ? lesson.text : 'Watch the others play.'}
          </p>
          {isShown && !lesson.asks && <div className="shrink-0">{onward}</div>}
        </section>
      </div>
      <main>
        <Table
          {...{ view, holdTrick }}
          players={PLAYERS}
          bottom="south"
          annotations={isShown ? annotationsFor(lesson, wanted) : undefined}
          onMove={isShown && lesson.asks ? onMove : undefined}
        />
      </main>
    </div>
  );
}
