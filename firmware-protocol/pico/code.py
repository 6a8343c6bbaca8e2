# A Tiltbox controller for the Raspberry Pi Pico, in CircuitPython. It needs no libraries.
# An MPU-6050 has its SDA on GP4 and its SCL on GP5. Each button joins its pin to ground.
import struct
import time

import board
import busio
import digitalio

PINS = {"a": board.GP16, "b": board.GP17}  # You can add up, down, left, right and start.
ADDRESS = 0x68  # 0x69 if the sensor's AD0 pin is high

# Registers and their values: wake up, smooth at 44 Hz, measure up to 4 g and 1000 degrees a second.
SETTINGS = ((0x6B, 0x01), (0x1A, 0x03), (0x1C, 0x08), (0x1B, 0x10))
FIRST_READING = 0x3B

buttons = {name: digitalio.DigitalInOut(PINS[name]) for name in PINS}
for button in buttons.values():
    button.switch_to_input(pull=digitalio.Pull.UP)
i2c = None


def read(register, count):
    values = bytearray(count)
    i2c.writeto_then_readfrom(ADDRESS, bytes([register]), values)
    return values


def print_tilt():
    # A sensor that has just been given power has none of our settings.
    register, value = SETTINGS[-1]
    if read(register, 1)[0] != value:
        for setting in SETTINGS:
            i2c.writeto(ADDRESS, bytes(setting))
        time.sleep(0.05)
    ax, ay, az, _, gx, gy, gz = struct.unpack(">7h", read(FIRST_READING, 14))
    print("GYR %.1f %.1f %.1f" % (gx / 32.8, gy / 32.8, gz / 32.8))
    print("ACC %.0f %.0f %.0f" % (ax / 8.192, ay / 8.192, az / 8.192))


while True:
    # Tiltbox may start listening at any time, so the greeting is repeated.
    print("HELLO 1 pico")
    print("CONTROLS", *buttons)
    for _ in range(50):
        print("HELD", *[name for name in buttons if not buttons[name].value])
        try:
            if i2c is None:
                i2c = busio.I2C(board.GP5, board.GP4, frequency=400000)  # With no sensor, this fails too.
                i2c.try_lock()
            print_tilt()
        except (OSError, RuntimeError):
            print("ACC 0 0 0")  # This says that the sensor is missing.
            if i2c is not None:
                i2c.deinit()
            i2c = None
        time.sleep(0.008)
