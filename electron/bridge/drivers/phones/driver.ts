import { messageOf } from '../../../system/errors.ts';
import type { Driver } from '../../driver.ts';
import { type PhonesConfig, phonesSchema } from './config.ts';
import type { PhoneService } from './service.ts';

/** While phones are off, none of their code is loaded and no port is open. */
export const phonesDriver: Driver<'phones', typeof phonesSchema> = {
  id: 'phones',
  config: phonesSchema,
  async diagnose({ enabled, address }) {
    if (!enabled)
      return [{ name: 'phones', level: 'ok', text: "off, unless the operator's menu has switched them on" }];
    const { chooseNetwork } = await import('./network.ts');
    const network = chooseNetwork(address);
    if (network) return [{ name: 'phones', level: 'ok', text: `will listen on ${network.address}` }];
    const text = address === 'auto' ? 'the box is on no network' : `this computer is not at ${address}`;
    const fix = "Join a network, switch on the hotspot in the operator's menu, or correct [phones] address.";
    return [{ name: 'phones', level: 'note', text, fix }];
  },
  start({ phones: outlet }) {
    let config: PhonesConfig | undefined;
    let service: PhoneService | undefined;
    let switching = Promise.resolve();

    async function apply(on: boolean, isForGood: boolean): Promise<void> {
      if (!outlet || !config || on === (service !== undefined)) return;
      if (on) {
        const { startPhones } = await import('./service.ts');
        const address = typeof outlet.flag === 'string' ? outlet.flag : config.address;
        const isOnAtStart = config.enabled || outlet.flag !== undefined;
        service = await startPhones({ address, port: config.port, isOnAtStart }, outlet);
      } else {
        const closing = service?.close(isForGood);
        service = undefined;
        await closing;
      }
    }

    /** One change at a time, however fast the switch is pressed. */
    function switchTo(on: boolean, isForGood = false): Promise<void> {
      return (switching = switching
        .then(() => apply(on, isForGood))
        .catch((error: unknown) => outlet?.log(`Phones failed: ${messageOf(error)}`)));
    }

    return {
      configure(first) {
        // The section changes only with a restart.
        if (config) return;
        config = first;
        void switchTo(first.enabled || outlet?.flag !== undefined || outlet?.wasSwitchedOn === true);
      },
      tellPhones(command) {
        if (command.kind === 'switch') void switchTo(command.on, true);
        else service?.tell(command);
      },
      close: () => switchTo(false),
    };
  },
};
