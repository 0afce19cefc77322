import { Command, Option } from 'clipanion';
import { ScanCommand } from './scan-command.ts';

export class ScanDepsCommand extends ScanCommand {
  static override paths = [['scan', 'deps']];
  static override usage = Command.Usage({
    description: "look a project's locked dependencies up in OSV",
    details:
      "Exits with 77 on a high or critical advisory. With GITHUB_TOKEN or GH_TOKEN set, it also lists Dependabot's open pull requests.",
    examples: [
      ['Scan every lockfile below this folder', '$0 scan deps'],
      ['Only write a bill of materials', '$0 scan deps --offline --sbom bom.json'],
    ],
  });

  sbom = Option.String('--sbom', { description: 'Write a CycloneDX bill of materials to this file' });
  repository = Option.String('--repo', { description: 'The GitHub repository as owner/name, if not the git remote' });
  includePrivate = Option.Boolean('--include-private', false, {
    description: 'Also send names from private registries',
  });
  offline = Option.Boolean('--offline', false, { description: 'Ask neither OSV nor GitHub' });
  target = Option.String({ name: 'path', required: false });

  protected async scan() {
    const { runScanDeps } = await import('../scan/run-scan-deps.ts');
    return runScanDeps(this.context, this);
  }
}
