// `npm run hosts`: installs the real agent hosts and frameworks for the end-to-end suites.
import { installHosts } from './workspace.mjs';

installHosts();
