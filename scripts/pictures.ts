// `npm run pictures`: makes all the manual's pictures afresh. Each of these scripts can also be run by itself.
import { execFileSync } from 'node:child_process';

const SCRIPTS = [
  'marble-film',
  'screenshots',
  'own-game-pictures',
  'built-in-game-pictures',
  'guide-pictures',
  'case',
];

for (const name of SCRIPTS) {
  console.log(`scripts/${name}.ts`);
  execFileSync(process.execPath, ['--import=tsx', `scripts/${name}.ts`], { stdio: 'inherit' });
}
