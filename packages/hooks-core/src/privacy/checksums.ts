export const digitsOf = (text: string): string => text.replace(/\D/g, '');

export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let at = 0; at < digits.length; at++) {
    const weighted = Number(digits[digits.length - 1 - at]) * (1 + (at % 2));
    sum += weighted > 9 ? weighted - 9 : weighted;
  }
  return sum % 10 === 0;
}

/** ISO 13616: with its first four characters moved to the end, the number leaves 1 when divided by 97. */
export function passesIban(iban: string): boolean {
  let rest = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = Number.parseInt(character, 36);
    rest = (rest * (value > 9 ? 100 : 10) + value) % 97;
  }
  return rest === 1;
}

/** GB 11643, which uses ISO 7064 MOD 11-2. */
export function passesChineseId(id: string): boolean {
  let rest = 0;
  for (const character of id) rest = (rest * 2 + (/x/i.test(character) ? 10 : Number(character))) % 11;
  return rest === 1;
}

const CREDIT_CODE_ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** GB 32100, the unified social credit code: the weights are the powers of 3, modulo 31. */
export function passesCreditCode(code: string): boolean {
  let sum = CREDIT_CODE_ALPHABET.indexOf(code.charAt(17));
  for (let at = 0; at < 17; at++) sum += CREDIT_CODE_ALPHABET.indexOf(code.charAt(at)) * (3 ** at % 31);
  return sum % 31 === 0;
}

/** UPU S10, the number of an international postal item: eight digits and a check digit. */
export function passesPostalItem(digits: string): boolean {
  const sum = [8, 6, 4, 2, 3, 5, 9, 7].reduce((total, weight, at) => total + weight * Number(digits[at]), 0);
  const check = 11 - (sum % 11);
  return Number(digits[8]) === (check === 10 ? 0 : check === 11 ? 5 : check);
}

/** A UPS number after its `1Z`. Letters count as digits, from A as 2. */
export function passesUps(number: string): boolean {
  const values = [...number].map((character) => (character < 'A' ? +character : (character.charCodeAt(0) - 63) % 10));
  return values.reduce((sum, value, at) => sum + value * (at < 15 ? 1 + (at % 2) : 1), 0) % 10 === 0;
}
