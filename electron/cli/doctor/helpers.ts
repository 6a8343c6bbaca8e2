import { access, constants } from 'node:fs/promises';
import { HELPERS, helperSocket } from '../../computer/helper.ts';
import type { Place } from '../../computer/place.ts';
import type { Finding } from './finding.ts';

/** It only looks at the sockets, since connecting to one starts its helper. */
export async function checkHelpers(place: Place): Promise<Finding> {
  const name = 'helpers';
  const looks = HELPERS.map((helper) =>
    access(helperSocket(place, helper), constants.W_OK).then(
      () => [],
      () => [`tiltbox-${helper}.socket`],
    ),
  );
  const missing = (await Promise.all(looks)).flat().join(' ');
  if (!missing)
    return {
      name,
      level: 'ok',
      text: 'the kiosk can use a USB stick, save on the boot partition and set the clock',
    };
  return {
    name,
    level: 'note',
    text: `The kiosk cannot reach ${missing}. It needs all three to save results and set the clock.`,
    fix: `sudo systemctl restart ${missing}`,
  };
}
