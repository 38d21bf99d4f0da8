import { Check, type LucideIcon, Menu as MenuIcon } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { IconButton } from './icon-button.tsx';
import { showMoreSign } from './more-sign.ts';
import { guardAgainstSlip } from './slip-guard.ts';

export interface BarAction {
  readonly icon: LucideIcon;
  /** One short word, for its button. */
  readonly word: string;
  /** Its whole name, for the menu and for screen readers. It must contain the word. */
  readonly label?: string;
  readonly count?: number;
  readonly disabled?: boolean;
  /** Given only if the action is a switch. */
  readonly isOn?: boolean;
  readonly onPress: () => void;
}

function ActionMenu({ actions }: { actions: readonly BarAction[] }) {
  const chosen = useRef<BarAction>(undefined);
  const trigger = useRef<HTMLButtonElement>(null);

  // The action waits for the menu to go, which would otherwise take back any focus that the action moves.
  function act(event: Event) {
    if (!chosen.current) return;
    event.preventDefault();
    trigger.current?.focus();
    chosen.current.onPress();
    chosen.current = undefined;
  }

  return (
    <Menu.Root modal={false} onOpenChange={guardAgainstSlip}>
      <Menu.Trigger asChild>
        <IconButton ref={trigger} word="Menu" label="Menu" count={actions.find(({ count }) => count)?.count}>
          <MenuIcon />
        </IconButton>
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content ref={showMoreSign} align="end" collisionPadding={4} onCloseAutoFocus={act} className="menu paper">
          {actions.map((action) => (
            <Menu.Item
              key={action.word}
              disabled={action.disabled}
              {...(action.isOn !== undefined && { role: 'menuitemcheckbox', 'aria-checked': action.isOn })}
              onSelect={() => (chosen.current = action)}
            >
              <action.icon /> {action.label ?? action.word} {action.isOn && <Check className="ml-auto" />}
            </Menu.Item>
          ))}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}

/** A title, and as many actions as its style's `--buttons` has room for. The rest go in a menu. */
export function ActionBar({ title, actions }: { title?: ReactNode; actions: readonly BarAction[] }) {
  const bar = useRef<HTMLElement>(null);
  const [capacity, setCapacity] = useState(1);
  useLayoutEffect(() => {
    const element = bar.current as HTMLElement;
    const measure = () => setCapacity(Number(getComputedStyle(element).getPropertyValue('--buttons')) || 1);
    const observer = new ResizeObserver(measure);
    for (const part of [element, element.offsetParent ?? element]) observer.observe(part);
    measure();
    return () => observer.disconnect();
  }, []);

  const shown = actions.length <= capacity ? actions : actions.slice(0, capacity - 1);
  return (
    <header ref={bar} className="bar">
      <div className="bar-title">{title}</div>
      <div className="bar-buttons">
        {shown.map(({ icon: Icon, isOn, onPress, ...button }) => (
          <IconButton key={button.word} aria-pressed={isOn} onClick={onPress} {...button}>
            <Icon />
          </IconButton>
        ))}
        {shown.length < actions.length && <ActionMenu actions={actions.slice(shown.length)} />}
      </div>
    </header>
  );
}
