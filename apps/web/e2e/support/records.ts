/** North bids 42 with a hand that makes it, and throws it away with the first lead. */
export const THROWN_AWAY = `texas42 1
rules hand-ends=when-set
deal N 66 65 64 61 55 33 11 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 10 / W 60 52 51 43 42 30 20
bids E pass pass pass 42
declare sixes
trick 61 63 62 60`;

export async function review(page, record) {
  await page.goto('/review');
  await page.getByLabel('Text record').fill(record);
  await page.getByRole('button', { name: 'Review', exact: true }).click();
}
