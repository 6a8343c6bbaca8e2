// Accelerometers on the I2C bus, read directly. The chips that it knows are in chips/.
import { hex } from '../../buses/i2c.ts';
import { listIioSensors } from '../../buses/iio.ts';
import { isRaspberryPi } from '../../buses/sysfs.ts';
import type { Driver } from '../../driver.ts';
import { findingsOf, switchedOff } from '../../finding.ts';
import { intPinOf, sensorSchema } from './config.ts';
import { startI2c } from './i2c.ts';
import { addressesOf, searchBus, unsupportedWords } from './search.ts';

const BUS = "the sensor's I2C bus (enabled = false under [sensor] frees it)";
const INTERRUPT = 'the sensor\'s INT wire (int_pin = "none" under [sensor] frees it)';

export const i2cDriver: Driver<'sensor', typeof sensorSchema> = {
  id: 'sensor',
  config: sensorSchema,
  describe: (config, pins) => ({
    ...config,
    address: config.address === 'auto' ? 'auto' : hex(config.address),
    intPin: intPinOf(config, pins),
  }),
  reservedPins({ enabled, bus, intPin }) {
    if (!enabled) return [];
    return [
      ...(bus === 1 ? [2, 3].map((pin) => ({ pin, use: pin === 2 ? 'SDA' : 'SCL', reason: BUS })) : []),
      ...(typeof intPin === 'number' ? [{ pin: intPin, use: 'INT', reason: INTERRUPT, key: 'intPin' }] : []),
    ];
  },
  async diagnose(config, _, hardware) {
    if (!config.enabled) return switchedOff('I2C', 'sensor');
    const search = await searchBus(hardware, config.bus, addressesOf(config));
    for (const { device } of search.sensors) device.close();
    const found = search.sensors.map(
      ({ model, address }) => `${model} at ${hex(address)} on bus ${config.bus}`,
    );
    const problems = found.length > 0 ? [] : search.problems;
    // The sensor that the config expects may be one that a kernel driver has.
    const isExpected =
      (config.enabled === true && listIioSensors(hardware.root).length === 0) ||
      (search.isFaulty && isRaspberryPi(hardware.root));
    const unsupported = search.unsupported.map(unsupportedWords);
    return [
      ...findingsOf('I2C', 'sensor', { found, isExpected, problems }),
      ...findingsOf('I2C', 'sensor', { found: [], isExpected: true, problems: unsupported }),
    ];
  },
  start: startI2c,
};
