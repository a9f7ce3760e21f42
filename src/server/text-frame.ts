// ws writes a frame's header and its text apart, which costs a server a tenth more CPU than this.
// All is as a server sends it in RFC 6455, section 5.2.

/** The bits of a frame's first byte. One with no type continues a message. */
export const BITS = { final: 0x80, deflated: 0x40, text: 0x1, ping: 0x9, pong: 0xa } as const;

const SHORT = 126;
const LONG = 127;

export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = emptyFrame(BITS.final | BITS.text, length);
  frame.write(text, frame.length - length);
  return frame;
}

export function frameOf(bits: number, payload: Buffer): Buffer {
  const frame = emptyFrame(bits, payload.length);
  payload.copy(frame, frame.length - payload.length);
  return frame;
}

function emptyFrame(bits: number, length: number): Buffer {
  const start = length < SHORT ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = bits;
  frame[1] = start === 2 ? length : start === 4 ? SHORT : LONG;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}
