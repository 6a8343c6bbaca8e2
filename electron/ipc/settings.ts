import * as z from 'zod';
import { DIRECTIONS } from '../../firmware-protocol/action.ts';

/** In characters. `game` is for all of one game's keys and values together. */
export const PREFERENCE_LIMITS = { key: 64, value: 1000, game: 16_000 } as const;

const shortText = z.string().max(32);
/** 0 is never. */
const seconds = z.int().min(0).max(86_400);

/** What the operator and the players choose on the box itself. `settingsSchema.parse({})` is the defaults. */
export const settingsSchema = z.object({
  volume: z.int().min(0).max(10).default(7),
  /** The music's share of the volume. 0 turns it off. */
  musicVolume: z.int().min(0).max(10).default(7),
  muted: z.boolean().default(false),
  /** `auto`, or the id of a sound card. */
  soundOutput: shortText.default('auto'),
  /** The box's own language, unless the config file names one. */
  language: shortText.default('en'),
  reducedMotion: z.boolean().default(false),
  /** Clockwise. */
  quarterTurns: z.int().min(0).max(3).default(0),
  marginPercent: z.int().min(0).max(10).default(0),
  hiddenGames: z.array(z.string().max(64)).max(1024).default([]),
  attractAfterSeconds: seconds.default(60),
  abandonAfterSeconds: seconds.default(180),
  dimAfterSeconds: seconds.default(900),
  blockedInitials: z
    .array(shortText)
    .max(256)
    .default(['ASS', 'CUM', 'FAG', 'FUK', 'KKK', 'NIG', 'SEX', 'TIT']),
  /** Whether the operator left phones switched on. The host reads it as it starts. */
  phones: z.boolean().default(false),
  /** Empty for no lock. */
  operatorCode: z.array(z.enum(DIRECTIONS)).max(12).default([]),
  /** Keyed `<game id>.<key>`. */
  preferences: z
    .record(z.string().max(64 + 1 + PREFERENCE_LIMITS.key), z.string().max(PREFERENCE_LIMITS.value))
    .default({}),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Some of the settings. Without the defaults, a setting that is left out stays out. */
export const settingsPatchSchema = z.object(
  Object.fromEntries(
    Object.entries(settingsSchema.shape).map(([name, setting]) => [name, setting.unwrap().optional()]),
  ),
) as unknown as z.ZodType<Partial<Settings>>;
