/** The colours of theme.css, for canvases. */
export const PALETTE = {
  ink: '#160d2e',
  night: '#261850',
  dusk: '#3d2a7a',
  haze: '#b9a9ee',
  cream: '#fff4dc',
  sun: '#ffc933',
  coral: '#ff6b6b',
  sky: '#4cc3ff',
  mint: '#45e0a0',
  lilac: '#c79bff',
} as const;

export const DISPLAY_FONT = "'Lilita One', 'Japanese Display', sans-serif";
export const TEXT_FONT = "'Fredoka', 'Japanese Text', sans-serif";
