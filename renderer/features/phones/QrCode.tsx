import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { encode } from 'uqr';

/** In squares. The standard asks for four, and the pale panel around it gives the rest. */
const MARGIN = 2;

/** The form that phones' cameras take as a Wi-Fi network. The name and password hold nothing that needs escaping. */
export const wifiText = ({ name, password }: { name: string; password: string }): string =>
  `WIFI:T:WPA;S:${name};P:${password};;`;

/** Fills its box as far as whole pixels allow, since uneven squares do not scan on a small screen. */
export const QrCode = memo(function QrCode({ text }: { text: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    const frame = element?.parentElement;
    if (!element || !context || !frame) return;
    const { size, data } = encode(text, { border: MARGIN });
    element.width = element.height = size;
    data.forEach((row, y) => row.forEach((isDark, x) => isDark && context.fillRect(x, y, 1, 1)));
    function fit(): void {
      const scale = Math.max(1, Math.floor(((frame?.clientWidth ?? 0) * devicePixelRatio) / size));
      element?.style.setProperty('width', `${(scale * size) / devicePixelRatio}px`);
    }
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    return () => observer.disconnect();
  }, [text]);
  return (
    <div className="qr-code">
      <canvas ref={canvas} />
    </div>
  );
});
