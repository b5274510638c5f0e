// Checks Ed25519 signatures with the browser's own code. The session checks again any that fails here.

const [keyBytes, signatureBytes] = [32, 64];

/**
 * @param {Uint8Array<ArrayBuffer>[]} signed Each is a public key, then a signature, then what it signs.
 * @returns {Promise<boolean[]>} All are false in a browser that lacks Ed25519.
 */
export function checkSignatures(signed) {
  /** @type {Map<string, Promise<CryptoKey>>} */
  const keys = new Map();
  /** @param {Uint8Array<ArrayBuffer>} whole */
  async function check(whole) {
    const raw = whole.subarray(0, keyBytes);
    const key = keys.get(raw.join()) ?? crypto.subtle.importKey("raw", raw, "Ed25519", false, ["verify"]);
    keys.set(raw.join(), key);
    return crypto.subtle.verify("Ed25519", await key, whole.subarray(keyBytes, keyBytes + signatureBytes), whole.subarray(keyBytes + signatureBytes));
  }
  return Promise.all(signed.map((whole) => check(whole).catch(() => false)));
}
