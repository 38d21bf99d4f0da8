// What a person does on a page, for component tests and for the gallery's scenes.
import { configure, screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';

// Only there to stop a hang: no test measures time.
configure({ asyncUtilTimeout: 180_000 });

const hands = userEvent.setup({ delay: null });

async function clickWhenEnabled(find) {
  const enabled = await waitFor(() => {
    const element = find();
    if (element.disabled) throw new Error(`${element.outerHTML} is disabled`);
    return element;
  });
  await hands.click(enabled);
}

export const button = (name) => screen.findByRole('button', { name });
export const dialog = (name) => screen.findByRole('dialog', { name });
export const heading = (name) => screen.findByRole('heading', { name });
export const field = (label) => screen.findByLabelText(label);
export const see = async (text) => (await screen.findAllByText(text))[0];
export const find = (selector) =>
  waitFor(() => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`Nothing matches ${selector}`);
    return element;
  });

export const click = (element) => hands.click(element);
export const press = (name) => clickWhenEnabled(() => screen.getByRole('button', { name }));
export const follow = (name) => clickWhenEnabled(() => screen.getByRole('link', { name }));
export const tick = (label) => clickWhenEnabled(() => screen.getByLabelText(label));
export const pick = async (name) => click(await screen.findByRole('menuitem', { name }));
export const keys = (text) => hands.keyboard(text);

export const choose = (group, name) =>
  clickWhenEnabled(() => {
    const choices = screen.queryByRole('radiogroup', { name: group }) ?? screen.getByRole('group', { name: group });
    return within(choices).getByRole('radio', { name });
  });

export const select = async (label, option) => hands.selectOptions(await field(label), option);

export async function fill(label, text) {
  await hands.clear(await field(label));
  await hands.paste(text);
}

/** Presses an action of the table's bar, which may have gone into its menu. */
export async function act(name) {
  const bar = within(await find('.bar'));
  if (bar.queryByRole('button', { name }) || !bar.queryByRole('button', { name: 'Menu' })) return press(name);
  await press('Menu');
  await pick(name);
}

export const playDomino = async (domino) => click(await find(`[data-domino="${domino}"][aria-disabled=false]`));

/** A toast waits while its window is not in front. */
export async function holdToast() {
  await find('.toast');
  // It starts to listen just after it is drawn.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  dispatchEvent(new Event('blur'));
}

export const handOnScreen = () =>
  [...document.querySelectorAll('button[data-domino]')]
    .map(({ dataset }) => dataset.domino)
    .sort()
    .join(' ');
