// Other cases that must pass the checks, and wrong ones that prove each check can fail.
import type { Settings } from './openscad.ts';

interface Trial {
  name: string;
  settings: Settings;
  /** Exactly what the checks must say. */
  faults: string[];
}

export const TRIALS: Trial[] = [
  {
    name: 'thick wood and a deep joystick',
    settings: { thickness: 6, kerf: 0.3, height: 60, stick_depth: 55, sheet_size: [400, 300] },
    faults: [],
  },
  {
    name: 'the cheapest box, in thin wood',
    settings: {
      thickness: 2,
      kerf: 0,
      has_stick: false,
      button_count: 1,
      width: 170,
      depth: 110,
      sheet_size: [297, 210],
    },
    faults: [],
  },
  {
    name: 'a wide box with small buttons',
    settings: { thickness: 4, width: 280, depth: 180, button_hole: 24, sheet_size: [600, 300] },
    faults: [],
  },
  {
    name: 'parts on top of each other',
    settings: { stick_at: [60, 60], sensor_at: [110, 36], b_at: [60, 60], start_at: [16, 100] },
    faults: [
      'the sensor and the room to pull the card out',
      'the joystick and the Pi',
      "the joystick and the Pi's wires",
      'button B and button A',
      'button START and the right wall',
    ].map((pair) => `These are in each other's way: ${pair}.`),
  },
  {
    name: 'a small sheet, and a hole beside another',
    settings: { sheet_size: [300, 200], has_stick: false, button_count: 2, b_at: [63, 40] },
    faults: [
      'The lid sheet needs 279 x 239 mm, but sheet_size is 300 x 200.',
      'The floor sheet needs 279 x 239 mm, but sheet_size is 300 x 200.',
      'The lid sheet has a strip of less than 2 mm beside a hole, which would snap.',
      "These are in each other's way: button B and button A.",
    ],
  },
  {
    name: 'holes that cut a piece off the lid',
    settings: { has_stick: false, button_count: 2, a_at: [1, 56], b_at: [1, 100] },
    faults: [
      'The lid sheet falls into 4 pieces, and should have 3.',
      "These are in each other's way: button A and the right wall.",
      "These are in each other's way: button B and the right wall.",
    ],
  },
  {
    name: 'a box too low for its joystick',
    settings: { height: 40 },
    faults: ['height is 40, but the joystick needs at least 42.'],
  },
  {
    name: 'wood that is too thin',
    settings: { thickness: 1 },
    faults: ['thickness must be a number from 2 to 6, but it is 1.'],
  },
];
