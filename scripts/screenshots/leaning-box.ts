// A drawing of the box that leans in three dimensions, with a screenshot as its screen.
import type { Browser } from '@playwright/test';
import type { Tilt } from '../../firmware-protocol/action.ts';

const SIZE = { width: 500, height: 350 };

const PAGE = `<style>
  body { margin: 0; height: 100vh; display: grid; place-items: center; perspective: 1100px; background: #2a1b5e }
  #box { position: relative; width: 400px; height: 284px; transform-style: preserve-3d }
  #box > * { position: absolute; box-sizing: border-box }
  .slab { inset: 0; border-radius: 20px; background: #c98a1e }
  .lid { background: #ffc93c; border: 3px solid #160d2e }
  img { left: 20px; top: 16px; width: 360px; height: 216px; border-radius: 8px; outline: 3px solid #160d2e; translate: 0 0 1px }
  .knob { top: 243px; width: 28px; height: 28px; border-radius: 50%; border: 3px solid #160d2e; translate: 0 0 5px }
</style>
<div id="box">
  ${Array.from({ length: 22 }, (_, layer) => `<div class="slab" style="translate: 0 0 ${2 * layer - 44}px"></div>`).join('')}
  <div class="slab lid"></div>
  <img />
  <div class="knob" style="left: 50px; background: #160d2e"></div>
  <div class="knob" style="left: 50px; background: #ff6b6b; translate: 0 0 26px"></div>
  <div class="knob" style="left: 284px; background: #4cc3ff"></div>
  <div class="knob" style="left: 324px; background: #45e0a0"></div>
</div>`;

/** Returns the way to photograph the box. Its lean is in degrees, with the right side and the near edge down. */
export async function openLeaningBox(
  browser: Browser,
): Promise<(screen: Buffer, degrees: Tilt) => Promise<Buffer>> {
  const page = await browser.newPage({ viewport: SIZE });
  await page.setContent(PAGE);
  return async (screen, { x, y }) => {
    await page.evaluate(`
      box.style.transform = 'rotateY(${x}deg) rotateX(${-y}deg)';
      document.images[0].src = 'data:image/png;base64,${screen.toString('base64')}';
      document.images[0].decode();`);
    return page.screenshot();
  };
}
