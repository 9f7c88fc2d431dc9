import { inflateSync, Unzip, UnzipPassThrough, unzipSync } from "fflate";
import { decompress } from "fzstd";
import { DataError } from "../../study/errors.js";

/** By the zip format's numbers: stored, deflate and zstd. */
const UNPACK: Record<number, (packed: Uint8Array, size: number) => Uint8Array> = {
  0: (packed) => packed,
  8: (packed, size) => inflateSync(packed, { out: new Uint8Array(size) }),
  93: (packed) => decompress(packed),
};
/** fflate goes one call deeper for each member in a piece. */
const PIECE_BYTES = 1 << 16;

/** The names and unpacked sizes of a zip archive's members, without unpacking any. */
export function listArchive(file: string, bytes: Uint8Array): Map<string, number> {
  const members = new Map<string, number>();
  try {
    unzipSync(bytes, { filter: ({ name, originalSize }) => members.set(name, originalSize) && false });
  } catch {
    throw new DataError(`${file} is damaged or cut short. Save or copy it again.`);
  }
  return members;
}

/** For each member, what unpacks it, given its size. Of two with one name, the last counts. */
export function packedMembers(bytes: Uint8Array): Map<string, (size: number) => Uint8Array> {
  const members = new Map<string, (size: number) => Uint8Array>();
  const reader = new Unzip((member) => {
    const pieces: Uint8Array[] = [];
    member.ondata = (error, piece) => {
      if (error) throw error;
      pieces.push(piece);
    };
    member.start();
    members.set(member.name, (size) => UNPACK[member.compression](joined(pieces), size));
  });
  // Each is kept packed until it is wanted.
  for (const method of Object.keys(UNPACK)) {
    reader.register(Object.assign(class extends UnzipPassThrough {}, { compression: Number(method) }));
  }
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    reader.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  return members;
}

function joined(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    whole.set(piece, end);
    end += piece.length;
  }
  return whole;
}
