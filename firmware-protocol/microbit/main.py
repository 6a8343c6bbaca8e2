# A Tiltbox controller for the micro:bit, in MicroPython.
# Hold it flat with the lights up and the arrow pointing away from you.
from microbit import Image, accelerometer, button_a, button_b, display, sleep

BUTTONS = {"a": button_a, "b": button_b}

display.show(Image.ARROW_N)
while True:
    # Tiltbox may start listening at any time, so the greeting is repeated.
    print("HELLO 1 microbit")
    print("CONTROLS", *BUTTONS)
    for _ in range(50):
        print("HELD", *[name for name in BUTTONS if BUTTONS[name].is_pressed()])
        # The micro:bit's x and z point the opposite way to Tiltbox's.
        x, y, z = accelerometer.get_values()
        print("ACC", -x, y, -z)
        sleep(10)
