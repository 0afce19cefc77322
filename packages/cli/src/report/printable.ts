export { jsonLine, printable, shortened } from '@checkrein/sdk/printable';
