import { type Declaration, type Domino, type Move, type Seat, seatAfter, type View } from '@42/engine';
import { type ReactNode, useState } from 'react';
import { ToastPlace } from '../ui/toast-place.tsx';
import { useHasLasted } from '../ui/use-has-lasted.ts';
import type { Annotations } from './annotations.ts';
import { Announcer } from './announcer.tsx';
import { AuctionPrompt } from './auction-prompt.tsx';
import { ContractCard } from './contract-card.tsx';
import { NamePlate } from './name-plate.tsx';
import { type HandOrder, OwnHand } from './own-hand.tsx';
import { Pile } from './pile.tsx';
import { Pool, ShakeLine } from './pool.tsx';
import { RecentBids } from './recent-bids.tsx';
import { type PlayRefusal, playableIn, refusalOf } from './refusal.ts';
import { ScorePad } from './score-pad.tsx';
import { SeatHand } from './seat-hand.tsx';
import { type Sitters, screenSideOf, TEAMS, teamName } from './sitters.ts';
import { StatusLine } from './status-line.tsx';
import { TrickArea } from './trick.tsx';
import { useTurnFocus } from './turn-focus.ts';
import { useOrigins } from './use-origins.ts';

interface BoardProps extends HandOrder {
  view: View;
  players: Sitters;
  bottom: Seat;
  annotations?: Annotations;
  /** If this is given, the bottom seat can make the moves of `view.legal`. */
  onMove?: (move: Move) => void;
  onRefuse?: (refusal: PlayRefusal, view: View) => void;
  /** A move has been sent and not yet answered. */
  pending?: boolean;
  /** Keeps the last finished trick on the table, and the hand out of play. */
  holdTrick?: boolean;
  /** If this is given, a tap on the table acknowledges the trick that is held. */
  onAcknowledge?: () => void;
  isShaking?: boolean;
  /** How long the shaken dominoes are stirred before one can be drawn. */
  stirMs?: number;
  /** If this is given, a tap on the shaken dominoes draws one. */
  onDraw?: () => Promise<unknown>;
  /** False turns finished tricks face down. */
  lookBack?: boolean;
  /** The board's grid has a place for each of these. */
  bar?: ReactNode;
  tracker?: ReactNode;
  clock?: ReactNode;
  flag?: ReactNode;
  /** Notices, from the most urgent. They follow any toast, and as many show as there is room for. */
  children?: ReactNode;
}

/** The board fills its parent, which must have a height. `styles/table/layout.css` gives each part its place. */
export function Board(props: BoardProps) {
  const { view, players, bottom, annotations, onMove, onAcknowledge, ownOrder, onReorder, clock } = props;
  const { pending = false, holdTrick = false, isShaking = false, stirMs = 0, lookBack = true } = props;
  const [preview, setPreview] = useState<Declaration | null>(null);
  const [touched, setTouched] = useState<Domino>();
  const { cloth, leaveHand, originOf } = useOrigins();

  const held = holdTrick && view.trick.length === 0 ? view.tricks.at(-1) : undefined;
  const isTrickHeld = held !== undefined;
  const piled = held ? view.tricks.slice(0, -1) : view.tricks;
  const toMove = held ? null : view.turn;
  const canMove = onMove !== undefined && toMove === bottom && !pending && view.legal.length > 0;
  const playable = canMove ? playableIn(view, bottom) : [];
  const lifted = playable.find((domino) => domino === touched);
  if (touched && !lifted) setTouched(undefined);
  const inAuction = view.phase === 'bidding' || view.phase === 'declaring';
  const onDraw = useHasLasted(isShaking, stirMs) ? props.onDraw : undefined;
  const notes = annotations?.dominoes;
  useTurnFocus(cloth, canMove ? `${view.phase} ${playable} ${Object.keys(notes ?? {})}` : null);

  function play(domino: Domino, tile: HTMLElement) {
    if (!onMove) return;
    const refusal = refusalOf(domino, { view, seat: bottom, isTrickHeld, pending });
    if (refusal) return props.onRefuse?.(refusal, view);
    leaveHand(domino, tile);
    onMove({ type: 'play', seat: bottom, domino });
  }

  function turn(): ReactNode {
    if (isShaking) return <ShakeLine {...{ view, players }} canDraw={!!onDraw} />;
    if (!canMove || !inAuction) {
      return <StatusLine {...{ view, players, bottom, held, lifted, pending }} yourTurn={canMove} />;
    }
    const { suggestion } = annotations ?? {};
    return <AuctionPrompt key={view.phase} {...{ view, players, onMove, suggestion, clock }} onPreview={setPreview} />;
  }

  const plateOf = (seat: Seat) => <NamePlate view={view} seat={seat} player={players[seat]} toMove={toMove === seat} />;

  return (
    <div className="board-frame">
      <div className="board" data-viewer={view.viewer === bottom ? 'seated' : view.viewer}>
        <div className="panel">
          {props.bar}
          <ScorePad view={view} team="north-south" />
          <ContractCard view={view} players={players} />
          <ScorePad view={view} team="east-west" />
          {props.tracker}
          <div className="notices">
            <ToastPlace />
            {props.children}
          </div>
        </div>
        <div ref={cloth} className="cloth">
          <div className="rail">
            <div className="felt" />
          </div>
          <div className="seats">
            {[1, 2, 3]
              .map((places) => seatAfter(bottom, places))
              .map((seat) => (
                <div key={seat} className="seat" data-seat={seat} data-side={screenSideOf(seat, bottom)}>
                  {plateOf(seat)}
                  <SeatHand view={view} seat={seat} player={players[seat]} notes={notes} />
                </div>
              ))}
          </div>
          <div className="middle">
            {isShaking && <Pool stirMs={stirMs} onDraw={onDraw} />}
            {inAuction && <RecentBids view={view} players={players} />}
            <TrickArea
              {...{ view, players, bottom, notes, originOf }}
              plays={held?.plays ?? view.trick}
              winner={held?.winner}
            />
          </div>
          {held && onAcknowledge && (
            <button type="button" aria-label="Acknowledge trick" className="acknowledge" onClick={onAcknowledge} />
          )}
          <div className="turn">
            {turn()}
            {clock}
            {props.flag && <div className="flag-place">{props.flag}</div>}
          </div>
          <div className="own-plate">{plateOf(bottom)}</div>
          <OwnHand
            {...{ view, isTrickHeld, playable, lifted, preview, notes, ownOrder, onReorder }}
            seat={bottom}
            player={players[bottom]}
            onLift={setTouched}
            onPlay={play}
          />
          {TEAMS.map((team) => (
            <Pile key={team} team={team} name={teamName(team, view)} tricks={piled} faceUp={lookBack} />
          ))}
        </div>
      </div>
      <Announcer view={view} players={players} />
    </div>
  );
}
