import { once } from 'node:events';
import { connect } from 'node:net';
import { messageOf } from '../system/errors.ts';

/**
 * The installed box is given a socket on which systemd answers any connection by powering off: the one
 * privilege it has. Anywhere else this is somebody's computer, so `otherwise` happens instead.
 */
export async function powerOff(otherwise: () => void): Promise<void> {
  const path = process.env.TILTBOX_POWER_OFF_SOCKET;
  if (!path) return otherwise();
  const socket = connect({ path });
  try {
    await once(socket, 'connect');
  } catch (error) {
    throw new Error(`tiltbox-power-off.socket does not answer (${messageOf(error)})`, { cause: error });
  } finally {
    socket.destroy();
  }
}
