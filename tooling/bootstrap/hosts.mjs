// `npm run hosts`: installs the real agent hosts for the end-to-end suites.
import { installHosts } from './workspace.mjs';

installHosts();
