/** The text `1.5` may mean 1:30, 1:50 or 1.5 seconds. Only programs write more decimals, and they mean seconds. */
export const isDottedTime = (text: string): boolean => /^\d+\.\d\d?$/.test(text.trim());
