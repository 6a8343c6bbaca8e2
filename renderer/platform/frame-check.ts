// A page can answer pings while a hung GPU or compositor shows none of its frames.

/** The browser runs a frame or two ahead of the screen, so the third is the proof. */
const FRAMES_TO_PROVE = 3;

/** Gives a function for each ping. It says whether the frames asked for at an earlier ping are still to come. */
export function createFrameCheck(): () => boolean {
  let dot: HTMLElement | undefined;
  let framesLeft = 0;

  function askForFrame(): void {
    if (!dot) {
      dot = document.body.appendChild(document.createElement('div'));
      dot.className = 'frame-check';
    }
    // A frame in which nothing changes never reaches the GPU.
    dot.toggleAttribute('data-lit');
    requestAnimationFrame(() => --framesLeft > 0 && askForFrame());
  }

  return () => {
    if (framesLeft > 0) return !document.hidden;
    framesLeft = FRAMES_TO_PROVE;
    askForFrame();
    return false;
  };
}
