export { RecentMap } from '@checkrein/sdk/world';
