// What keeps both shells' windows off the network, whatever a dropped-in game's page manages to ask for.

/** It applies to numeric addresses too. */
export const RESOLVER_RULES = 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** WebRTC sends its UDP packets without asking the resolver. With no proxy, this leaves it none to send. */
export const WEBRTC_POLICY = 'disable_non_proxied_udp';
