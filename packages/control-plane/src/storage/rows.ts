/** How a record of the API is stored: its `org_id`, if it shows one, is the row's workspace. */
export type Stored<Shown> = Omit<Shown, 'org_id'> & { workspace_id: string };

export function shown<Row extends { workspace_id: string }>({ workspace_id, ...row }: Row) {
  return { ...row, org_id: workspace_id };
}
