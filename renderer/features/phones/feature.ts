import './phones.css';

export { Invitation } from './Invitation.tsx';
export { JoinScreen } from './JoinScreen.tsx';
export { PhonesPage } from './PhonesPage.tsx';
export { startPhones } from './start.ts';
