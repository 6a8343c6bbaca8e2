// Lets you double-click index.html and play with the arrow keys. On the box, this file does nothing.
if (!window.tiltbox) {
  const held = new Set();
  addEventListener('keydown', (event) => held.add(event.key));
  addEventListener('keyup', (event) => held.delete(event.key));
  addEventListener('blur', () => held.clear());
  const way = (more, less) => Number(held.has(more)) - Number(held.has(less));

  let isOver = false;
  window.tiltbox = {
    tilt: {
      get x() {
        return way('ArrowRight', 'ArrowLeft');
      },
      get y() {
        return way('ArrowUp', 'ArrowDown');
      },
    },
    score() {},
    gameOver(points) {
      if (isOver) return;
      isOver = true;
      const cover = document.body.appendChild(document.createElement('div'));
      cover.textContent = `Game over. Your score is ${points}.`;
      cover.style.cssText = `position: fixed; inset: 0; display: grid; place-items: center;
        background: #160d2e; color: gold; font: bold 7vmin system-ui`;
      setTimeout(() => location.reload(), 2000);
    },
  };
}
