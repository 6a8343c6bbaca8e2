// A Tiltbox controller for the micro:bit. Paste it into MakeCode's JavaScript tab.
// Hold it flat with the lights up and the arrow pointing away from you.
basic.showArrow(ArrowNames.North);
// MakeCode would fill each line up to 32 bytes, which takes longer to send.
serial.setWriteLinePadding(0);
while (true) {
  // Tiltbox may start listening at any time, so the greeting is repeated.
  serial.writeLine('HELLO 1 microbit');
  serial.writeLine('CONTROLS a b');
  for (let index = 0; index < 50; index++) {
    let held = 'HELD';
    if (input.buttonIsPressed(Button.A)) held += ' a';
    if (input.buttonIsPressed(Button.B)) held += ' b';
    serial.writeLine(held);
    // The micro:bit's x and z point the opposite way to Tiltbox's.
    const x = 0 - input.acceleration(Dimension.X);
    const y = input.acceleration(Dimension.Y);
    const z = 0 - input.acceleration(Dimension.Z);
    serial.writeLine(`ACC ${x} ${y} ${z}`);
    basic.pause(10);
  }
}
