// Runs before a public package is packed, so that no tarball holds a missing or stale build.
import { buildPackages, installDependencies } from './workspace.mjs';

installDependencies();
buildPackages();
