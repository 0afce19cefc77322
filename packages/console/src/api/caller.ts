import type { Caller } from '@checkrein/sdk/wire';
import { useApi } from './queries.ts';

/** Who is signed in: an admin, or an approver, who has only the inbox. */
export function useCaller() {
  const { data, isPending } = useApi<Caller>('/api/me');
  return {
    name: data?.name,
    isPending,
    isAdmin: data?.role === 'admin',
    isApprover: data?.role === 'approver',
    isOnLaptop: data?.on_server === false,
  };
}
