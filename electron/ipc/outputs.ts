// Where the picture and the sound go, as the host tells the page.

export interface SoundCard {
  /** ALSA's name for it, such as `vc4hdmi0`. */
  id: string;
  /** `board` is any other card, such as an amplifier on the header. */
  kind: 'hdmi' | 'usb' | 'board' | 'jack';
  /** Which HDMI socket, from 0 as printed on a Pi. Left out where there is only one. */
  socket?: number;
}

export interface Outputs {
  /** An installed box has its `own` screen or `none`. Anywhere else the window is on a `desktop`. */
  screen: 'own' | 'none' | 'desktop';
  /** Empty where a desktop's own settings choose the card. */
  cards: SoundCard[];
  /** The id of the card in use. */
  playing?: string;
  /** Whether the config file names the card, so that the operator's menu cannot. */
  isFixed: boolean;
}

/** The `open` parameter of the page's address that starts it on the operator's Sound output page. */
export const OPEN_SOUND_OUTPUT = 'sound';

/** How an account of the GPU begins when none is in use. */
export const NO_GPU = 'none; drawing in software';
