// Decides, for each new window, which screen and sound card it gets and whether it may use the GPU.
// A browser keeps all three for life, so a change of any means a new window.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Choice, chooseOutputs } from '../computer/choose.ts';
import type { Place } from '../computer/place.ts';
import { reportGpu } from '../computer/report.ts';
import { findScreens } from '../computer/screens.ts';
import { findSoundCards } from '../computer/sound-cards.ts';
import type { Config } from '../config/config.ts';
import type { PageMessage } from '../ipc/messages.ts';
import { NO_GPU, OPEN_SOUND_OUTPUT } from '../ipc/outputs.ts';
import type { Planner, WindowPlan } from './types.ts';

/** A television drops its signal for a moment when it changes input. That is not worth a new window. */
export const LOOKS_UNTIL_CHANGED = 3;
/** Early in a boot the drivers may not have loaded yet, and a window opened now would only be replaced. */
const FIRST_OUTPUTS = { looks: 20, everyMs: 250 };
/** One frozen picture may be bad luck. */
export const FREEZES_UNTIL_SOFTWARE = 2;

export interface Surroundings {
  place: Place;
  config: Pick<Config, 'gpu' | 'screen' | 'soundOutput'>;
  /** The operator's stored choice of sound card. */
  menuSound: string;
  /** Whether the window is always in view, so that a picture that stands still has frozen. */
  isAlwaysShown: boolean;
  log(line: string): void;
}

export interface OutputPlanner extends Planner {
  /** Gives the GPU up for the rest of this run. False if it was not in use anyway. */
  giveUpGpu(why: string): boolean;
}

export async function waitForOutputs({ root, isBox }: Place): Promise<void> {
  const areThere = (): boolean => findScreens(root).length > 0 && findSoundCards(root).length > 0;
  for (let looks = 0; isBox && looks < FIRST_OUTPUTS.looks && !areThere(); looks++)
    await sleep(FIRST_OUTPUTS.everyMs);
}

export function createPlanner(surroundings: Surroundings): OutputPlanner {
  const { place, config, isAlwaysShown, log } = surroundings;
  let { menuSound } = surroundings;
  let gpuGivenUp = config.gpu ? undefined : 'the config has gpu = false';
  let freezes = 0;
  let current: { summary: string; whyNoGpu?: string } = { summary: '' };
  let differentLooks = 0;
  let isOperatorWaiting = false;

  const look = (): Choice =>
    chooseOutputs(place, { screen: config.screen, sound: config.soundOutput, menuSound });

  function summarise({ screen, card }: Choice): string {
    const picture = screen ? `${screen.name} at ${screen.size ?? 'its own size'}` : 'no screen';
    const sound = card ? `the sound card ${card.id}` : 'no sound card';
    // A screen's device is in the summary because the same connector can come back on another.
    return place.isBox ? `${picture}${screen ? ` (${screen.card})` : ''} and ${sound}` : card ? sound : '';
  }

  function whyNoGpu({ screen }: Choice): string | undefined {
    if (!place.isBox || gpuGivenUp) return gpuGivenUp;
    return !screen ? 'there is no screen' : screen.isPanel ? 'this screen is not wired to it' : undefined;
  }

  function giveUpGpu(why: string): boolean {
    if (current.whyNoGpu) return false;
    log(`Drawing in software from now on, because ${(gpuGivenUp = why)}.`);
    return true;
  }

  return {
    giveUpGpu,
    next(): WindowPlan {
      const choice = look();
      const { screen, card } = choice;
      const summary = summarise(choice);
      if (summary && summary !== current.summary) log(`Using ${summary}.`);
      current = { summary, whyNoGpu: whyNoGpu(choice) };
      const inSoftware = current.whyNoGpu !== undefined;
      reportGpu(place, inSoftware ? `${NO_GPU}, because ${current.whyNoGpu}` : '');
      const opensOn = isOperatorWaiting ? OPEN_SOUND_OUTPUT : undefined;
      [differentLooks, isOperatorWaiting] = [0, false];
      const compositorEnv = {
        TILTBOX_SCREEN: screen?.name,
        TILTBOX_SIZE: screen?.size,
        WLR_DRM_DEVICES: screen && `/dev/dri/${screen.card}`,
        ...(inSoftware && { WLR_RENDERER: 'pixman' }),
      };
      const env = { ...(card && { ALSA_CARD: card.id }), ...(place.isBox && compositorEnv) };
      return { env, inSoftware, opensOn, mustDraw: isAlwaysShown };
    },
    isOutdated: () => summarise(look()) !== current.summary,
    wantsNewWindow() {
      // On a desktop there is nothing to watch.
      if (!current.summary) return false;
      differentLooks = summarise(look()) === current.summary ? 0 : differentLooks + 1;
      return differentLooks >= (isOperatorWaiting ? 1 : LOOKS_UNTIL_CHANGED);
    },
    hear(message: PageMessage) {
      if (message.type === 'gpu' && !current.whyNoGpu) reportGpu(place, message.name);
      if (message.type !== 'settings' || message.settings.soundOutput === undefined) return;
      menuSound = message.settings.soundOutput;
      isOperatorWaiting = summarise(look()) !== current.summary;
    },
    pictureFroze() {
      if (++freezes >= FREEZES_UNTIL_SOFTWARE) giveUpGpu('the picture has frozen twice');
    },
  };
}
