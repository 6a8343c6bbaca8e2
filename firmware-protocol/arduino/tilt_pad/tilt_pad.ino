// A Tiltbox controller for an Arduino with an MPU-6050 on its SDA and SCL pins. It needs no libraries but Wire.
#include <Wire.h>

// Each button joins its pin to ground. You can add up, down, left, right and start.
const struct {
  const char *name;
  uint8_t pin;
} BUTTONS[] = {{"a", 4}, {"b", 5}};
const uint8_t ADDRESS = 0x68;  // 0x69 if the sensor's AD0 pin is high

// Registers and their values: wake up, smooth at 44 Hz, measure up to 4 g and 1000 degrees a second.
const uint8_t SETTINGS[][2] = {{0x6B, 0x01}, {0x1A, 0x03}, {0x1C, 0x08}, {0x1B, 0x10}};
const uint8_t FIRST_READING = 0x3B;

bool readSensor(uint8_t firstRegister, uint8_t *values, uint8_t count) {
  Wire.beginTransmission(ADDRESS);
  Wire.write(firstRegister);
  if (Wire.endTransmission(false) != 0 || Wire.requestFrom(ADDRESS, count) != count) return false;
  for (uint8_t i = 0; i < count; i++) values[i] = Wire.read();
  return true;
}

void printAxes(const char *keyword, const uint8_t *values, float countsPerUnit, int decimals) {
  Serial.print(keyword);
  for (int i = 0; i < 6; i += 2) {
    Serial.print(' ');
    Serial.print(int16_t(word(values[i], values[i + 1])) / countsPerUnit, decimals);
  }
  Serial.println();
}

bool printTilt() {
  uint8_t values[14];
  // A sensor that has just been given power has none of our settings.
  if (!readSensor(SETTINGS[3][0], values, 1)) return false;
  if (values[0] != SETTINGS[3][1]) {
    for (const auto &setting : SETTINGS) {
      Wire.beginTransmission(ADDRESS);
      Wire.write(setting, 2);
      if (Wire.endTransmission() != 0) return false;
    }
    delay(50);
  }
  if (!readSensor(FIRST_READING, values, 14)) return false;
  printAxes("GYR", values + 8, 32.8, 1);
  printAxes("ACC", values, 8.192, 0);
  return true;
}

void printButtons(const char *keyword, bool onlyPressed) {
  Serial.print(keyword);
  for (const auto &button : BUTTONS) {
    if (onlyPressed && digitalRead(button.pin) == HIGH) continue;
    Serial.print(' ');
    Serial.print(button.name);
  }
  Serial.println();
}

void setup() {
  Serial.begin(115200);
  for (const auto &button : BUTTONS) pinMode(button.pin, INPUT_PULLUP);
  Wire.begin();
#ifdef ARDUINO_ARCH_AVR
  Wire.setWireTimeout(5000, true);  // Otherwise a loose wire could stop the sketch for good.
#endif
}

void loop() {
  // Tiltbox may start listening at any time, so the greeting is repeated.
  Serial.println("HELLO 1 arduino");
  printButtons("CONTROLS", false);
  for (int i = 0; i < 50; i++) {
    printButtons("HELD", true);
    if (!printTilt()) Serial.println("ACC 0 0 0");  // This says that the sensor is missing.
    delay(6);
  }
}
