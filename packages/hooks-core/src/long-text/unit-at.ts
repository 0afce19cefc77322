/**
 * `text.charCodeAt(at)`, for loops over a long text. V8 stores strings in a dozen ways, and where it has met more than
 * four of them it looks the method up anew for each character. The same goes for `length`, so read that once.
 */
export const unitAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);
