// A whole match, a review link and the daily deal in each browser engine, which must agree with Chromium.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { By, error, until } from 'selenium-webdriver';
import { prepareBlankDatabase } from '../../../server/src/testing/blank-database.ts';
import { testServer } from '../../../server/src/testing/test-server.ts';
import { BROWSERS, withBrowser } from './drivers.ts';

/** Only there to stop a hang. */
const PATIENCE = 400_000;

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

/** Pictures are taken only on request, because WebKit's driver sometimes never answers a call for one. */
async function picture(driver, name) {
  if (!process.env.PICTURES) return;
  await mkdir('test-results/screens', { recursive: true });
  await writeFile(`test-results/screens/${name}.png`, await driver.takeScreenshot(), 'base64');
}

/** Resolves with the link to the review of its last hand. */
async function playAMatch(driver, url, name) {
  await driver.manage().window().setRect({ width: 1000, height: 900 });
  await driver.get(url);
  for (const path of [button('Single Player vs AI'), choice('3'), button('Start Game')]) await press(driver, path);
  await playUntil(driver, 'Match Complete!');
  const link = await driver.wait(until.elementLocated(By.partialLinkText('Review This Hand')), PATIENCE);
  await picture(driver, `${name}-result`);
  return link.getAttribute('href');
}

/** Every finding's words, and the graph, which has the bidders' chance after each move. */
async function gradesOf(driver, link) {
  await driver.get(link);
  const graph = await driver.wait(until.elementLocated(By.css('figure polyline')), PATIENCE);
  return [
    await graph.getAttribute('points'),
    await driver.findElement(By.css('figure + div')).getAttribute('textContent'),
  ];
}

/** The dominoes dealt, and how the hand goes when this player plays it against the seeded bots. */
async function dailyDealOf(driver, url, name) {
  await driver.get(`${url}/daily`);
  await driver.wait(async () => (await driver.findElements(By.css('button[data-domino]'))).length === 7, PATIENCE);
  await picture(driver, `${name}-table`);
  await playUntil(driver, "Today's Result");
  const { entries } = JSON.parse(await driver.executeScript('return localStorage.getItem("daily-deal")'));
  return entries.flatMap(({ events }) => events.flatMap(({ hands, move }) => hands ?? move ?? []));
}

/** Each browser has a server of its own with the same seed, so all three are dealt the same match. */
async function seenIn(name, signal) {
  const server = await testServer({}, { webFolder: join(import.meta.dirname, '../../dist') });
  return withBrowser(name, signal, async (driver) => {
    const link = await playAMatch(driver, server.url, name);
    return {
      review: link.replace(server.url, ''),
      grades: await gradesOf(driver, link),
      daily: await dailyDealOf(driver, server.url, name),
    };
  }).finally(() => server.close());
}

// Side by side, since each spends most of the daily deal waiting for the table's pauses.
test('the browsers agree', { concurrency: true }, async (context) => {
  await prepareBlankDatabase();
  const seen = {};
  const names = Object.keys(BROWSERS);
  await Promise.all(
    names.map((name) =>
      context.test(`${name} plays`, { timeout: 2 * PATIENCE }, async ({ signal }) => {
        seen[name] = await seenIn(name, signal);
        assert.ok(seen[name].daily.length > 8 && seen[name].grades.every(Boolean));
      }),
    ),
  );
  assert.deepEqual(seen.Firefox, seen.Chromium);
  assert.deepEqual(seen.WebKit, seen.Chromium);
});
