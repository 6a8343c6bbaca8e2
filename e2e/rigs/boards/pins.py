# Stand-ins for the modules that reach each board's pins, over the `rig` module of interpreter.ts.
# Each has only the calls that the programs use, with the real one's arguments and errors.
import sys

import rig

EIO, ENODEV = 5, 19


def transfer(address, written, count, error):
    answer = rig.i2c(address, ",".join(str(byte) for byte in written), count)
    if answer == "NACK":
        raise OSError(error)
    return bytes(int(byte) for byte in answer.split(",") if byte)


def level(pin, is_pulled_up):
    return is_pulled_up and not rig.isPressed({16: "a", 17: "b"}.get(pin, ""))


def install_microbit():
    class Button:
        def __init__(self, name):
            self.name = name

        def is_pressed(self):
            return rig.isPressed(self.name)

    class microbit:
        button_a, button_b = Button("a"), Button("b")
        sleep = lambda ms: rig.sleep(ms)

        class Image:
            ARROW_N = object()

        class display:
            show = lambda image: None

        class accelerometer:
            get_values = lambda: tuple(rig.microbitAxis(axis) for axis in range(3))

    sys.modules["microbit"] = microbit


def install_micropython():
    class machine:
        class Pin:
            IN, PULL_UP = 0, 1

            def __init__(self, number, mode=None, pull=None):
                self.number, self.pull = number, pull

            def value(self):
                return int(level(self.number, self.pull == self.PULL_UP))

        class I2C:
            def __init__(self, bus, *, scl, sda, freq):
                assert (bus, sda.number, scl.number) == (0, 4, 5)

            def readfrom_mem(self, address, register, count):
                return transfer(address, [register], count, EIO)

            def writeto_mem(self, address, register, values):
                transfer(address, bytes([register]) + values, 0, EIO)

    class time:
        sleep_ms = lambda ms: rig.sleep(ms)

    sys.modules.update(machine=machine, time=time)


def install_circuitpython():
    class board:
        GP4, GP5, GP16, GP17 = 4, 5, 16, 17

    class digitalio:
        class Pull:
            UP = object()

        class DigitalInOut:
            def __init__(self, pin):
                self.pin, self.pull = pin, None

            def switch_to_input(self, pull=None):
                self.pull = pull

            @property
            def value(self):
                return level(self.pin, self.pull is digitalio.Pull.UP)

    class busio:
        in_use = False

        class I2C:
            def __init__(self, scl, sda, *, frequency):
                assert (sda, scl) == (4, 5)
                if busio.in_use:
                    raise ValueError("The pins are in use.")
                if not rig.isSensorPluggedIn():
                    raise RuntimeError("Nothing pulls the lines up.")
                busio.in_use, self.is_locked = True, False

            def try_lock(self):
                self.is_locked = True
                return True

            def deinit(self):
                busio.in_use = self.is_locked = False

            def writeto(self, address, written):
                self.writeto_then_readfrom(address, written, bytearray())

            def writeto_then_readfrom(self, address, written, values):
                assert self.is_locked
                values[:] = transfer(address, written, len(values), ENODEV)

    class time:
        sleep = lambda seconds: rig.sleep(seconds * 1000)

    sys.modules.update(board=board, digitalio=digitalio, busio=busio, time=time)
