import { type Declaration, type Domino, isTrump, type Move, type Seat, seatAfter, type View } from '@42/engine';
import { domAnimation, LazyMotion, MotionConfig } from 'framer-motion';
import { ArrowDownWideNarrow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/icon-button.tsx';
import { toast } from '../ui/toast.ts';
import type { Annotations } from './annotations.ts';
import { Announcer } from './announcer.tsx';
import { AuctionPrompt } from './auction-prompt.tsx';
import { ContractCard } from './contract-card.tsx';
import { Hand } from './hand.tsx';
import { useHandOrder } from './hand-order.ts';
import { handNumber } from './happenings.ts';
import { NamePlate } from './name-plate.tsx';
import { OutcomeBanner } from './outcome-banner.tsx';
import { Pile } from './pile.tsx';
import { type Players, sideOf, TEAMS, teamName } from './players.ts';
import { PreviousTricks } from './previous-tricks.tsx';
import { RecentBids } from './recent-bids.tsx';
import { ScorePad } from './score-pad.tsx';
import { SeatHand } from './seat-hand.tsx';
import { StatusLine } from './status-line.tsx';
import { Trick } from './trick.tsx';
import { useOrigins } from './use-origins.ts';
import { refusalOf } from './words/refusal.ts';
import { isSuit } from './words/terms.ts';

export interface TableProps {
  view: View;
  players: Players;
  bottom: Seat;
  annotations?: Annotations;
  /** With it, the bottom seat can make the moves of `view.legal`. */
  onMove?: (move: Move) => void;
  /** A move has been sent and not yet answered. */
  pending?: boolean;
  /** Keeps the last finished trick on the table, and the hand out of play. */
  holdTrick?: boolean;
  /** With it, a tap on the table acknowledges the trick that is held. */
  onAcknowledge?: () => void;
  /** False turns finished tricks face down. */
  lookBack?: boolean;
  /** Buttons to the left of the player's name. */
  tools?: ReactNode;
  /** Laid over the middle of the table. */
  children?: ReactNode;
}

/** The board. It fills its parent, which must have a height. */
export function Table(props: TableProps) {
  const { view, players, bottom, annotations, onMove, onAcknowledge, tools, children } = props;
  const { pending = false, holdTrick = false, lookBack = true } = props;
  const [preview, setPreview] = useState<Declaration | null>(null);
  const [touched, setTouched] = useState<Domino>();
  const { cloth, leaveHand, originOf } = useOrigins();

  const declaration = view.contract?.declaration ?? null;
  const hand = view.hands[bottom];
  const { order, move, sort } = useHandOrder(hand ?? [], declaration, `${bottom} ${handNumber(view)}`);
  const held = holdTrick && view.trick.length === 0 ? view.tricks.at(-1) : undefined;
  const piled = held ? view.tricks.slice(0, -1) : view.tricks;
  const toMove = held ? null : view.turn;
  const canMove = onMove !== undefined && toMove === bottom && !pending && view.legal.length > 0;
  const playable = canMove ? view.legal.flatMap((legal) => (legal.type === 'play' ? [legal.domino] : [])) : [];
  const lifted = playable.find((domino) => domino === touched);
  if (touched && !lifted) setTouched(undefined);
  const inAuction = view.phase === 'bidding' || view.phase === 'declaring';
  const notes = annotations?.dominoes;

  function litDominoes(): readonly Domino[] | null {
    if (held || view.contract?.sittingOut === bottom) return [];
    if (preview && isSuit(preview)) return order.filter((domino) => isTrump(domino, preview));
    return playable.length > 0 ? playable : null;
  }

  function play(domino: Domino, tile: HTMLElement) {
    if (!onMove) return;
    const refusal = refusalOf(domino, { view, seat: bottom, holdTrick: held !== undefined, pending });
    if (refusal) {
      toast({
        ...refusal,
        ...(refusal.title === 'Invalid Play' ? { variant: 'destructive' } : { variant: 'notice', duration: 2500 }),
      });
      return;
    }
    leaveHand(domino, tile);
    onMove({ type: 'play', seat: bottom, domino });
  }

  const plateOf = (seat: Seat) => <NamePlate view={view} seat={seat} player={players[seat]} toMove={toMove === seat} />;

  return (
    <LazyMotion features={domAnimation} strict>
      <MotionConfig reducedMotion="user">
        <div className="table-frame">
          <div className="table-grid">
            <ScorePad view={view} team="north-south" />
            <ContractCard view={view} players={players} />
            <ScorePad view={view} team="east-west" />
            <div className="rail">
              <div ref={cloth} className="cloth felt">
                <OutcomeBanner view={view} />
                {[1, 2, 3]
                  .map((places) => seatAfter(bottom, places))
                  .map((seat, index) => (
                    <div key={seat} className="seat" data-seat={seat} data-side={sideOf(seat, bottom)}>
                      {plateOf(seat)}
                      <SeatHand view={view} seat={seat} name={players[seat].name} flat={index !== 1} notes={notes} />
                    </div>
                  ))}
                <div className="middle">
                  {inAuction && <RecentBids view={view} players={players} />}
                  <Trick
                    {...{ view, players, bottom, notes, originOf }}
                    plays={held?.plays ?? view.trick}
                    winner={held?.winner}
                  />
                </div>
                {children && <div className="overlay">{children}</div>}
                {held && onAcknowledge && (
                  <button
                    type="button"
                    aria-label="Acknowledge trick"
                    className="acknowledge"
                    onClick={onAcknowledge}
                  />
                )}
                {canMove && inAuction ? (
                  <AuctionPrompt
                    key={view.phase}
                    {...{ view, players, onMove }}
                    suggestion={annotations?.suggestion}
                    onPreview={setPreview}
                  />
                ) : (
                  <StatusLine {...{ view, players, bottom, held, lifted }} yourTurn={canMove} />
                )}
                <div className="own-row">
                  <div className="tools-left">{tools}</div>
                  <div className="own-plate">{plateOf(bottom)}</div>
                  <div className="tools-right">
                    {sort && (
                      <IconButton label="Sort by suit" variant="secondary" onClick={sort}>
                        <ArrowDownWideNarrow />
                      </IconButton>
                    )}
                    {lookBack && view.tricks.length > 0 && <PreviousTricks view={view} players={players} />}
                  </div>
                </div>
                <div className="own-hand" data-seat={bottom}>
                  {hand ? (
                    <Hand
                      {...{ order, playable, lifted, notes }}
                      label={view.viewer === bottom ? 'Your hand' : `Hand of ${players[bottom].name}`}
                      trump={declaration ?? preview}
                      lit={litDominoes()}
                      onLift={setTouched}
                      onPlay={play}
                      onPlace={move}
                    />
                  ) : (
                    <SeatHand view={view} seat={bottom} name={players[bottom].name} />
                  )}
                  {hand?.length === 0 && view.tricks.length > 0 && (
                    <p className="own-hand-empty">No dominoes remaining</p>
                  )}
                </div>
              </div>
            </div>
            {TEAMS.map((team) => (
              <Pile key={team} team={team} name={teamName(team, view)} tricks={piled} faceUp={lookBack} />
            ))}
          </div>
          <Announcer view={view} players={players} />
        </div>
      </MotionConfig>
    </LazyMotion>
  );
}
