import { isWayland } from './find.ts';

/**
 * The X screen's size, as "width,height". Filling the screen is a window manager's job, and bare X
 * (xinit, Xvfb) has none, so there the window must ask for the right size itself.
 */
export async function xScreenSize(): Promise<string | undefined> {
  if (process.platform !== 'linux' || isWayland()) return undefined;
  try {
    const { default: koffi } = await import('koffi');
    const x11 = koffi.load('libX11.so.6');
    const display: unknown = x11.func('void *XOpenDisplay(const char *name)')(null);
    if (!display) return undefined;
    const size = ['Width', 'Height'].map((side) =>
      x11.func(`int XDisplay${side}(void *display, int screen)`)(display, 0),
    );
    x11.func('int XCloseDisplay(void *display)')(display);
    return size.join();
  } catch {
    // No X library.
    return undefined;
  }
}
