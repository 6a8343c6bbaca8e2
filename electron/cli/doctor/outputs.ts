// The checks of the picture, the sound and the clock. Each is handed what was found, and judges it.
import type { Choice } from '../../computer/choose.ts';
import type { ClockSource } from '../../computer/clock.ts';
import type { Place } from '../../computer/place.ts';
import type { WindowReport } from '../../computer/report.ts';
import { NO_GPU, type SoundCard } from '../../ipc/outputs.ts';
import type { Finding } from './finding.ts';

const KINDS = { hdmi: 'HDMI', usb: 'USB', board: 'a sound board', jack: 'the headphone jack' };
const GUIDE = 'screen-and-sound.md in the docs';

const describeCard = ({ id, kind }: SoundCard): string => `${id} (${KINDS[kind]})`;

export function checkSound({ screen, cards, card, missing }: Choice, place: Place): Finding {
  const name = 'sound';
  if (!card && !place.isBox)
    return { name, level: 'ok', text: "this computer's own settings choose the card" };
  if (!card) {
    const fix = 'Keep dtparam=audio=on and dtoverlay=vc4-kms-v3d in config.txt, or plug in a USB sound card.';
    return { name, level: 'fail', text: 'There is no sound card.', fix };
  }
  const others = cards.filter((other) => other !== card).map(describeCard);
  const text = describeCard(card) + (others.length > 0 ? `; also here: ${others.join(', ')}` : '');
  if (missing.sound) {
    const fix =
      'Plug it in, or choose another in [sound] output or under "Sound output" in the operator\'s menu.';
    return { name, level: 'fail', text: `There is no "${missing.sound}". Playing on ${text}`, fix };
  }
  if (card.kind !== 'hdmi' && screen?.name.startsWith('HDMI') && !screen.takesSound)
    return { name, level: 'ok', text: `${text}. The screen says that it has no speakers.` };
  return { name, level: 'ok', text };
}

/** For an installed box. With no screen there is no mode to report. */
export function checkMode({ screen, missing }: Choice, { mode }: WindowReport): Finding[] {
  const name = 'mode';
  if (!screen) return [];
  const { size = 'its own size', preferredSize = size } = screen;
  const set = mode ?? `${size}, once the kiosk runs`;
  const text = `${screen.name}: ${set}${preferredSize === size ? '' : ` (the screen prefers ${preferredSize})`}`;
  if (!missing.screen) return [{ name, level: 'ok', text }];
  const fix = 'Plug it in, or correct [display] screen.';
  return [{ name, level: 'fail', text: `There is no screen "${missing.screen}". Using ${text}`, fix }];
}

export function checkGpu({ gpu }: WindowReport): Finding {
  const name = 'gpu';
  if (!gpu)
    return { name, level: 'note', text: 'No kiosk has reported it.', fix: 'Run "tiltbox doctor --report".' };
  if (!gpu.startsWith(NO_GPU)) return { name, level: 'ok', text: gpu };
  const fix = 'Games may run slowly. Keep dtoverlay=vc4-kms-v3d in config.txt, and gpu = true in the config.';
  return { name, level: 'note', text: gpu, fix };
}

export function checkFramebuffers(drivers: readonly string[]): Finding[] {
  return drivers.map((driver) => ({
    name: 'panel',
    level: 'fail',
    text: `The small screen's driver, ${driver}, makes only a framebuffer, and the kiosk needs a DRM device.`,
    fix: `Load the panel's DRM driver instead. ${GUIDE} has the steps.`,
  }));
}

export function checkClock(source: ClockSource, now: Date): Finding {
  const name = 'clock';
  const time = now.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'long' });
  const from = {
    computer: '',
    network: ', from the network',
    operator: ', set by the operator',
    chip: ', from a clock chip',
  };
  if (source !== 'unknown') return { name, level: 'ok', text: time + from[source] };
  return {
    name,
    level: 'note',
    text: `${time}, which may be wrong. "Today's best" counts from when the box was switched on.`,
    fix: 'Set it under "Date and time" in the operator\'s menu, give the box a network, or fit a clock chip.',
  };
}
