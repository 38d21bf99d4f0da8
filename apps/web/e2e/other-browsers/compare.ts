// A whole match, a review link and the daily deal in each browser engine, which must agree with Chromium.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { after, before, test } from 'node:test';
import { By, error, until } from 'selenium-webdriver';
import { serverProcess } from '../support/server-process.ts';
import { BROWSERS, withBrowser } from './drivers.ts';

/** Only there to stop a hang. */
const PATIENCE = 180_000;

const button = (words) => `//button[not(@disabled)][normalize-space()="${words}"]`;
const choice = (words) => `//label[starts-with(normalize-space(), "${words}")]//input`;

/** What a cautious player presses next. It runs in the page, so that it sees one moment, and always chooses alike. */
function nextPress(title) {
  if ([...document.querySelectorAll('[role=dialog] h2')].some(({ textContent }) => textContent === title))
    return 'over';
  if (document.querySelector('.slip-shield')?.checkVisibility()) return null;
  const buttons = [...document.querySelectorAll('button:enabled')];
  const [domino] = buttons
    .filter(({ dataset, ariaDisabled }) => dataset.domino && ariaDisabled === 'false')
    .sort((one, other) => one.dataset.domino.localeCompare(other.dataset.domino));
  const trump = document.querySelector('[role=radiogroup][aria-label=Trump] input');
  const [urgent, opening] = [/^(Continue|Confirm|Bid 30|Pass$)/, /^(Place Your Bid|Choose Trump Suit)$/].map((words) =>
    buttons.find(({ textContent }) => words.test(textContent.trim())),
  );
  return urgent ?? trump ?? opening ?? domino;
}

/** The table may move on between seeing a button and pressing it, and a press that comes too soon is held off. */
function unlessMovedOn(failure) {
  const kinds = [
    error.StaleElementReferenceError,
    error.ElementClickInterceptedError,
    error.ElementNotInteractableError,
  ];
  if (!kinds.some((kind) => failure instanceof kind)) throw failure;
  return false;
}

const tryClick = (element) => element?.click().then(() => true, unlessMovedOn);

const press = (driver, path) =>
  driver.wait(async () => tryClick((await driver.findElements(By.xpath(path)))[0]), PATIENCE, path);

async function playUntil(driver, title) {
  async function isOver() {
    const next = await driver.executeScript(nextPress, title).catch(unlessMovedOn);
    if (next && next !== 'over') await tryClick(next);
    return next === 'over';
  }
  await driver.wait(isOver, PATIENCE, title, 100);
}

async function picture(driver, name) {
  await mkdir('test-results/screens', { recursive: true });
  await writeFile(`test-results/screens/${name}.png`, await driver.takeScreenshot(), 'base64');
}

let [server, link] = [];
before(async () => {
  server = await serverProcess();
});
after(() => server.close());

async function playAMatch(driver, name) {
  await driver.manage().window().setRect({ width: 1000, height: 900 });
  await driver.get(server.url);
  for (const path of [button('Single Player vs AI'), choice('3'), button('Start Game')]) await press(driver, path);
  await playUntil(driver, 'Match Complete!');
  await picture(driver, `${name}-result`);
  link ??= await driver.findElement(By.partialLinkText('Review This Hand')).getAttribute('href');
}

/** Every finding's words, and the graph, which has the bidders' chance after each move. */
async function gradesOf(driver) {
  await driver.get(link);
  const graph = await driver.wait(until.elementLocated(By.css('figure polyline')), PATIENCE);
  return [
    await graph.getAttribute('points'),
    await driver.findElement(By.css('figure + div')).getAttribute('textContent'),
  ];
}

/** The dominoes dealt, and how the hand goes when this player plays it against the seeded bots. */
async function dailyDealOf(driver, name) {
  await driver.get(`${server.url}/daily`);
  await driver.wait(async () => (await driver.findElements(By.css('button[data-domino]'))).length === 7, PATIENCE);
  await picture(driver, `${name}-table`);
  await playUntil(driver, "Today's Result");
  const { entries } = JSON.parse(await driver.executeScript('return localStorage.getItem("daily-deal")'));
  return entries.flatMap(({ events }) => events.flatMap(({ hands, move }) => hands ?? move ?? []));
}

let inChromium;
for (const name of Object.keys(BROWSERS)) {
  test(name, () =>
    withBrowser(name, async (driver) => {
      await playAMatch(driver, name);
      const seen = { grades: await gradesOf(driver), daily: await dailyDealOf(driver, name) };
      assert.ok(seen.daily.length > 8 && seen.grades.every(Boolean));
      if (name === 'Chromium') inChromium = seen;
      else assert.deepEqual(seen, inChromium);
    }),
  );
}
