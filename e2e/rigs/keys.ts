/** The keys that take an ordinary browser away from its page, as xdotool names them. */
export const KEYS_THAT_LEAVE: readonly string[] = `
  ctrl+w ctrl+shift+w ctrl+q ctrl+shift+q alt+F4 ctrl+F4 ctrl+n ctrl+shift+n ctrl+t
  ctrl+o ctrl+p ctrl+s ctrl+u ctrl+f ctrl+h ctrl+j ctrl+r ctrl+plus ctrl+shift+i
  F1 F5 F7 F11 F12 alt+Left alt+Home shift+F10 Menu XF86Back XF86HomePage`
  .trim()
  .split(/\s+/);
