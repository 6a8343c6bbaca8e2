// Whole runs of sensor libraries' example sketches, from their first word, on a named port.
import { expect, test } from 'vitest';
import { pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';

async function run(opening: string[], repeated: string[] = [], everyMs = 100) {
  const hardware = useFakeHardware();
  const board = hardware.plugBoard('ttyACM0');
  const rig = startBridge({ serial: { ports: [board.path] } }, hardware);
  await pass();
  const send = (lines: string[]) => board.send(lines.map((line) => `${line}\r\n`).join(''));
  send(opening);
  for (let ms = 0; ms < 5000; ms += everyMs) await (send(repeated), pass(everyMs));
  return rig;
}

const MPU_OPENING = [
  'Adafruit MPU6050 test!',
  'MPU6050 Found!',
  'Accelerometer range set to: +-8G',
  'Gyro range set to: +- 500 deg/s',
  'Filter bandwidth set to: 21 Hz',
  '',
];

test.each([
  [
    'Adafruit MPU6050, basic readings',
    MPU_OPENING,
    [
      'Acceleration X: -4.90, Y: 0.00, Z: 8.49 m/s^2',
      'Rotation X: 9.00, Y: 0.01, Z: -0.02 rad/s',
      'Temperature: 25.31 degC',
      '',
    ],
    500,
  ],
  [
    'Adafruit MPU6050, OLED',
    [],
    [
      'Accelerometer X: -4.9 m/s^2, Y: 0.0 m/s^2, Z: 8.5 m/s^2',
      'Gyroscope X: 9.0 rps, Y: 0.0 rps, Z: 0.0 rps',
    ],
    100,
  ],
  [
    'Adafruit MPU6050, unified sensors',
    [],
    [
      '\t\tTemperature 25.31 deg C',
      '\t\tAccel X: -4.90 \tY: 0.00 \tZ: 8.49 m/s^2 ',
      '\t\tGyro X: 9.00 \tY: 0.00 \tZ: 0.00 radians/s ',
      '',
    ],
    100,
  ],
  ['Adafruit MPU6050, sleep', ['MPU6050 Found!'], ['-4.90,0.00,8.49'], 10],
  [
    'Adafruit LIS3DH',
    ['LIS3DH test!', 'LIS3DH found!', 'Range = 2G', 'Data rate set to: 400 Hz'],
    ['X:  -8000  \tY:  0  \tZ:  13856\t\tX: -4.90 \tY: 0.00 \tZ: 8.49 m/s^2 ', ''],
    200,
  ],
  [
    'Adafruit ADXL345',
    [
      'Accelerometer Test',
      '',
      '-'.repeat(36),
      'Sensor:       ADXL345',
      'Max Value:    -156.91 m/s^2',
      'Range:         +/- 16  g',
    ],
    ['X: -4.90  Y: 0.00  Z: 8.49  m/s^2 '],
    500,
  ],
  [
    'Arduino_LSM6DS3',
    ['Accelerometer sample rate = 104.00 Hz', '', "Acceleration in g's", 'X\tY\tZ'],
    ['-0.50\t0.00\t0.87'],
    10,
  ],
  [
    'i2cdevlib',
    ['Testing device connections...', 'MPU6050 connection successful'],
    ['a/g:\t-8192\t0\t14189\t900\t0\t3'],
    100,
  ],
  [
    'SparkFun LSM6DS3, with an axis to a line',
    ['Processor came out of reset.'],
    [
      ...['Accelerometer:', ' X = -0.5000', ' Y = 0.0000', ' Z = 0.8700', ''],
      ...['Gyroscope:', ' X = 90.0000', ' Y = 0.1000', ' Z = 1.2000', ''],
      ...['Thermometer:', ' Degrees C = 24.1000', ' Degrees F = 75.3800', ''],
    ],
    1000,
  ],
  ['a sensor with a number', [], [' X1 = -0.5000', ' Y1 = 0.0000', ' Z1 = 0.8700'], 100],
  [
    'Seeed ADXL345',
    [],
    ['values of X , Y , Z: -128 , 0 , 222', 'X=-0.50 g', 'Y=0.00 g', 'Z=0.87 g', '*'.repeat(22)],
    500,
  ],
  [
    'MPU6050_light',
    ['MPU6050 status: 0', 'Calculating offsets, do not move MPU6050', 'Done!'],
    [
      'TEMPERATURE: 25.10',
      'ACCELERO  X: -0.50\tY: 0.00\tZ: 0.87',
      'GYRO      X: 90.00\tY: 0.00\tZ: 0.10',
      'ACC ANGLE X: 0.00\tY: 30.00',
      'ANGLE     X: 50.10\tY: 30.00\tZ: 4.00',
    ],
    1000,
  ],
  ['Pololu LSM6', [], ['A:  -8192      0  14189    G:    900      0      3'], 100],
  ['SparkFun MMA8452Q', ['MMA8452Q Test Code!'], ['-0.500\t0.000\t0.870\tLandscape Left'], 10],
  ['the Pico SDK', [], ['Acc. X = -8192, Y = 0, Z = 14189', 'Gyro. X = 900, Y = 0, Z = 3'], 100],
  ['a dictionary', [], ["{'GyZ': 3, 'GyY': 0, 'GyX': 900, 'AcZ': 14189, 'AcY': 0, 'AcX': -8192}"], 100],
  ['a welcome that only resembles a heading', ['Magic radio protocol'], ['-0.5 0 0.87'], 20],
])('%s steers, with no notice', async (_, opening, repeated, everyMs) => {
  const rig = await run(opening, repeated, everyMs);
  const tilts = rig.actions.filter(({ type }) => type === 'tilt');
  expect(Math.min(...tilts.map(({ x }) => x))).toBeGreaterThan(0.98);
  expect([rig.tilt()?.y, rig.problems()]).toEqual([0, '']);
});

test.each([
  [['Adafruit MPU6050 test!', 'Failed to find MPU6050 chip'], [], /"Failed to find.*reports a fault/],
  [['LIS3DH test!', 'Couldnt start'], [], /"Couldnt start".*reports a fault/],
  [['Ooops, no ADXL345 detected ... Check your wiring!'], [], /"Ooops.*reports a fault/],
  [['Failed to initialize IMU!'], [], /"Failed to init.*reports a fault/],
  [['ACC 0 0 1000', 'OSError: [Errno 5] EIO', 'MicroPython v1.27.0'], [], /"OSError.*reports a fault/],
  [['MPU6050 connection failed'], ['a/g:\t0\t0\t0\t0\t0\t0'], /cannot find its tilt sensor/],
  [['Gyroscope in degrees/second', 'X\tY\tZ'], ['90.00\t0.00\t0.12'], /not acceleration/],
  [[], ['Gyroscope:', ' X = 90.0', ' Y = 0.1', ' Z = 1.2'], /not acceleration/],
  [[], ['Gyro X: 90.0', 'Gyro Y: 0.1', 'Gyro Z: 1.2'], /not acceleration/],
  [[], ['G: 900 0 3  M: 200 -40 310'], /cannot be read/],
  [[], ['X: 1023', 'Y: 512'], /needs x, y and z/],
  [[], ['ACC -500 0 86BTN a 1'], /do not fit/],
  [['MPU6500 does not respond'], [], /reports a fault/],
])(
  'a sketch that prints %j and %j does not steer, and the screen says why',
  async (opening, repeated, notice) => {
    const rig = await run(opening, repeated);
    expect(rig.problems()).toMatch(notice);
    expect(rig.tilt()?.x ?? 0).toBe(0);
  },
);
