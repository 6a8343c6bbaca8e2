#include "flappy.h"
#include "clock.h"
#include "flappy_picture.h"
#include "high_score.h"
#include "screen.h"
#include "text_screen.h"

namespace flappy {
namespace {

constexpr uint16_t TICK_US = 16667;
constexpr uint16_t BLINK_MS = 450;
// Game over ignores a player who is still mashing, but not for ever.
constexpr uint16_t CALM_MS = 700, LONGEST_GUARD_MS = 5000;
constexpr uint16_t GAME_OVER_MS = 15000;

enum class Scene : uint8_t { Start, Flight, GameOver };

Scene scene;
flight::State state;
uint16_t bestBefore;
bool flaps;
bool beat;
// The glass is too slow to show more than every other step.
bool stepIsShown;
uint32_t tickUs;
uint16_t sceneMs;
uint16_t pressMs;

void paintStart() { flappy_picture::paintStart(beat, high_score::best()); }
void paintFlight() { flappy_picture::paintFlight(state); }

void takeOff() {
  scene = Scene::Flight;
  // The moment of the press is the only chance there is.
  state = flight::start(micros());
  bestBefore = high_score::best();
  flaps = true;
  stepIsShown = false;
  tickUs = micros() - TICK_US;
}

void showGameOver() {
  scene = Scene::GameOver;
  sceneMs = pressMs = nowMs();
  char text[sizeof "65535||Game Over|Best 65535"];
  utoa(state.score, text, 10);
  if (state.score > bestBefore) {
    strcat_P(text, PSTR("||New High|Score!"));
  } else {
    strcat_P(text, PSTR("||Game Over|Best "));
    utoa(bestBefore, text + strlen(text), 10);
  }
  text_screen::show(text);
}

bool fly() {
  if (screen::isDrawing() || micros() - tickUs < TICK_US) return false;
  tickUs += TICK_US;
  flight::step(state, flaps);
  flaps = false;
  // At every pair, because the plug may be pulled in mid-flight.
  high_score::offer(state.score);
  stepIsShown = !stepIsShown;
  if (state.phase == flight::Phase::Over) showGameOver();
  else if (stepIsShown) screen::show(paintFlight);
  return true;
}

}  // namespace

void showStart() {
  scene = Scene::Start;
  sceneMs = nowMs();
  beat = false;
  screen::show(paintStart);
}

void press() {
  if (scene == Scene::Start) takeOff();
  else if (scene == Scene::Flight) flaps = true;
  else if (msSince(pressMs) >= CALM_MS || msSince(sceneMs) >= LONGEST_GUARD_MS) showStart();
  pressMs = nowMs();
}

bool work() {
  if (scene == Scene::Flight) return fly();
  if (scene == Scene::GameOver && msSince(sceneMs) >= GAME_OVER_MS) showStart();
  if (scene == Scene::Start && !screen::isDrawing() && isDue(sceneMs, BLINK_MS)) {
    beat = !beat;
    screen::show(paintStart);
  }
  return false;
}

}  // namespace flappy
