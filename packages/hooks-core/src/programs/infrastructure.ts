import { FORGE_PROGRAMS } from './cloud/forges.ts';
import { KUBERNETES_PROGRAMS } from './cloud/kubernetes.ts';
import { PLATFORM_PROGRAMS } from './cloud/platforms.ts';
import { PROVIDER_PROGRAMS } from './cloud/providers.ts';
import { PROVISIONING_PROGRAMS } from './cloud/provisioning.ts';
import { SECRET_STORE_PROGRAMS } from './cloud/secret-stores.ts';
import { STORAGE_PROGRAMS } from './cloud/storage.ts';
import { CONTAINER_PROGRAMS } from './containers/docker.ts';
import { CHECKREIN_PROGRAMS } from './guard/checkrein.ts';
import { HOST_PROGRAMS } from './guard/hosts.ts';
import { ENVIRONMENT_PROGRAMS } from './packages/environments.ts';
import { JAVASCRIPT_MANAGERS } from './packages/javascript.ts';
import { MAKE_PROGRAMS } from './packages/make.ts';
import { REGISTRY_PROGRAMS } from './packages/registries.ts';
import { TASK_FILE_PROGRAMS } from './packages/task-files.ts';
import { TASK_RUNNERS } from './packages/task-runners.ts';
import type { Catalog } from './program.ts';
import { DISK_PROGRAMS } from './system/disks.ts';
import { PROCESS_PROGRAMS } from './system/processes.ts';
import { SERVICE_PROGRAMS } from './system/services.ts';
import { SETTINGS_PROGRAMS } from './system/settings.ts';

/** Containers, clouds, package managers, this machine and the guard itself. */
export const INFRASTRUCTURE_PROGRAMS: Catalog = {
  ...CONTAINER_PROGRAMS,
  ...KUBERNETES_PROGRAMS,
  ...PROVIDER_PROGRAMS,
  ...PROVISIONING_PROGRAMS,
  ...PLATFORM_PROGRAMS,
  ...STORAGE_PROGRAMS,
  ...SECRET_STORE_PROGRAMS,
  ...FORGE_PROGRAMS,
  ...JAVASCRIPT_MANAGERS,
  ...TASK_RUNNERS,
  ...ENVIRONMENT_PROGRAMS,
  ...REGISTRY_PROGRAMS,
  ...MAKE_PROGRAMS,
  ...TASK_FILE_PROGRAMS,
  ...DISK_PROGRAMS,
  ...PROCESS_PROGRAMS,
  ...SERVICE_PROGRAMS,
  ...SETTINGS_PROGRAMS,
  ...CHECKREIN_PROGRAMS,
  ...HOST_PROGRAMS,
};
