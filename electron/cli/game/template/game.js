// Tilt the box to roll the ball. Collect the stars, and keep away from the spikes!
const BALL_COLOUR = 'deepskyblue';
const POINTS_PER_STAR = 1;
const PUSH = 0.45; // How hard a tilt pushes the ball.

// The field is 800 wide and 600 high. x counts from the left, and y from the top.
const pen = document.querySelector('canvas').getContext('2d');
const ball = { x: 400, y: 300, speedX: 0, speedY: 0 };
const spikes = [];
let star = { x: 650, y: 300 };
let score = 0;

const touchesBall = (thing) => Math.hypot(thing.x - ball.x, thing.y - ball.y) < 48;

// Draws a shape with that many points. The dents between them make it a star.
function draw(thing, colour, points, size, dent) {
  pen.beginPath();
  for (let corner = 0; corner < points * 2; corner++) {
    const [angle, reach] = [(corner * Math.PI) / points + Date.now() / 700, size - (corner % 2) * dent];
    pen.lineTo(thing.x + Math.cos(angle) * reach, thing.y + Math.sin(angle) * reach);
  }
  pen.fillStyle = colour;
  pen.fill();
}

function step() {
  // Tilt goes from -1 to 1, with right and up positive. The 0.96 is friction.
  ball.speedX = ball.speedX * 0.96 + tiltbox.tilt.x * PUSH;
  ball.speedY = ball.speedY * 0.96 - tiltbox.tilt.y * PUSH;
  for (const thing of [ball, ...spikes]) {
    thing.x += thing.speedX;
    thing.y += thing.speedY;
    // Bounce off the walls.
    if (thing.x < 30 || thing.x > 770) thing.speedX = Math.abs(thing.speedX) * Math.sign(400 - thing.x);
    if (thing.y < 30 || thing.y > 570) thing.speedY = Math.abs(thing.speedY) * Math.sign(300 - thing.y);
  }
  if (touchesBall(star)) {
    score += POINTS_PER_STAR;
    tiltbox.score(score);
    document.querySelector('h1').textContent = String(score);
    star = { x: 60 + Math.random() * 680, y: 60 + Math.random() * 480 };
    // Each star lets in a spike, on the side that is far from the ball.
    spikes.push({ x: ball.x < 400 ? 830 : -30, y: Math.random() * 600, speedX: 2, speedY: 1.5 });
  }
  if (spikes.some(touchesBall)) tiltbox.gameOver(score);

  pen.clearRect(0, 0, 800, 600);
  draw(star, 'gold', 5, 34, 17);
  draw(ball, BALL_COLOUR, 20, 30, 0);
  draw({ x: ball.x - 9, y: ball.y - 10 }, 'white', 10, 8, 0); // The shine on the ball.
  for (const spike of spikes) draw(spike, 'tomato', 10, 30, 11);
}
setInterval(step, 1000 / 60); // 60 steps a second.
