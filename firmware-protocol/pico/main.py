# A Tiltbox controller for the Raspberry Pi Pico, in MicroPython.
# An MPU-6050 has its SDA on GP4 and its SCL on GP5. Each button joins its pin to ground.
import struct
import time

from machine import I2C, Pin

PINS = {"a": 16, "b": 17}  # You can add up, down, left, right and start.
ADDRESS = 0x68  # 0x69 if the sensor's AD0 pin is high

# Registers and their values: wake up, smooth at 44 Hz, measure up to 4 g and 1000 degrees a second.
SETTINGS = ((0x6B, 0x01), (0x1A, 0x03), (0x1C, 0x08), (0x1B, 0x10))
FIRST_READING = 0x3B

buttons = {name: Pin(PINS[name], Pin.IN, Pin.PULL_UP) for name in PINS}
i2c = I2C(0, sda=Pin(4), scl=Pin(5), freq=400000)


def print_tilt():
    # A sensor that has just been given power has none of our settings.
    register, value = SETTINGS[-1]
    if i2c.readfrom_mem(ADDRESS, register, 1)[0] != value:
        for register, value in SETTINGS:
            i2c.writeto_mem(ADDRESS, register, bytes([value]))
        time.sleep_ms(50)
    ax, ay, az, _, gx, gy, gz = struct.unpack(">7h", i2c.readfrom_mem(ADDRESS, FIRST_READING, 14))
    print("GYR %.1f %.1f %.1f" % (gx / 32.8, gy / 32.8, gz / 32.8))
    print("ACC %.0f %.0f %.0f" % (ax / 8.192, ay / 8.192, az / 8.192))


while True:
    # Tiltbox may start listening at any time, so the greeting is repeated.
    print("HELLO 1 pico")
    print("CONTROLS", *buttons)
    for _ in range(50):
        print("HELD", *[name for name in buttons if not buttons[name].value()])
        try:
            print_tilt()
        except OSError:
            print("ACC 0 0 0")  # This says that the sensor is missing.
        time.sleep_ms(8)
