import { expect, it } from 'vitest';
import { PICTURES } from './pictures.ts';

// After changing the art, `npx vitest run apps/jumper/view/pictures -u` writes the files again.
it.each(Object.entries(PICTURES))("the menu's %s is in step with the games' art", async (name, picture) => {
  await expect(picture).toMatchFileSnapshot(name);
});
