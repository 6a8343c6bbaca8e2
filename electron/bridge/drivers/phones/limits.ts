// Every limit of the phones' listener. docs/phone-safety.md states the same figures.

export const LIMITS = {
  reportBytes: 512,
  headerBytes: 4096,
  /** With a seat or in the queue. */
  phones: 64,
  phonesPerAddress: 8,
  connections: 256,
  connectionsPerAddress: 24,
  /** Each costs the box a TLS handshake. */
  newConnectionsPerAddress: { perSecond: 10, burst: 40 },
  /** Requests and WebSocket frames together. */
  messagesPerAddress: { perSecond: 600, burst: 600 },
  messagesPerConnection: { perSecond: 200, burst: 200 },
  /** For the two pages and the boards, which cost far more than any other answer. */
  pagesPerAddress: { perSecond: 4, burst: 20 },
  pressesPerPhone: { perSecond: 30, burst: 30 },
  /** Joining, leaving, returning and typing initials, each of which the kiosk has to draw. */
  changesPerAddress: { perSecond: 4, burst: 20 },
  /** For a handshake, for a request, and between messages. */
  silenceMs: 5000,
};
export type Limits = typeof LIMITS;
