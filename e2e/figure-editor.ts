import { expect } from './app.ts';

export const proof = (page) => page.getByRole('group', { name: 'Proof' });

/** The SVG that the proof shows, once it is up to date. */
export const drawn = async (page) => {
  await expect(proof(page)).toHaveAttribute('aria-busy', 'false');
  return Buffer.from(
    (await proof(page).locator('img').getAttribute('src')).split(',')[1],
    'base64',
  ).toString();
};
