import { operationRule, type Rule } from './rule.ts';

export const INFRASTRUCTURE_RULES: readonly Rule[] = [
  operationRule('tear-down', {
    id: 'infrastructure-teardown',
    highRisk: true,
    reason: 'This deletes or stops live resources, and the data in them may not come back.',
    instead: 'List what would go first, with a plan or a dry run, and let a person confirm it.',
    examples: {
      match: [
        'terraform destroy',
        'kubectl -n shop delete pvc --all',
        'aws s3 sync . s3://site --delete',
        'gcloud sql instances delete db',
      ],
      notMatch: ['terraform plan -destroy', 'kubectl delete pod api-0', 'aws s3 rm s3://site/old --recursive --dryrun'],
    },
  }),
  operationRule('apply-infrastructure', {
    id: 'unreviewed-apply',
    reason: 'This changes infrastructure before a person has seen the plan, which may replace or destroy resources.',
    instead: 'Run terraform plan or pulumi preview, and show the result.',
    examples: {
      match: ['terraform apply -auto-approve', 'yes yes | tofu apply', 'pulumi up --yes'],
      notMatch: ['terraform plan -out=tfplan', 'pulumi preview'],
    },
  }),
  operationRule('delete-volume', {
    id: 'container-volume-delete',
    reason: 'Volumes hold databases and other state, and a local image may be the only copy.',
    instead: 'Use docker compose down without -v, or prune without --volumes and --all.',
    examples: {
      match: ['docker compose down -v', 'docker volume prune -f', 'podman system prune -a'],
      notMatch: ['docker compose down', 'docker rm -f web', 'docker system prune -f'],
    },
  }),
  operationRule('delete-hosted', {
    id: 'hosted-delete',
    highRisk: true,
    reason: 'This deletes a repository, release, secret or other shared item from the service that hosts it.',
    instead: 'Say what should be deleted, and let its owner do it.',
    examples: {
      match: [
        'gh repo delete team/shop --yes',
        'gh api -X DELETE repos/team/shop/git/refs/heads/main',
        'curl -X DELETE https://api.example.com/projects/7',
      ],
      notMatch: ['gh repo view team/shop', 'gh cache delete --all', 'curl -X DELETE localhost:3000/todos/7'],
    },
  }),
  operationRule('publish', {
    id: 'publish',
    reason: 'Other people get a published or withdrawn release at once, and it cannot be fully taken back.',
    instead: 'Use the dry run, such as npm publish --dry-run, or leave the release to CI.',
    examples: {
      match: [
        'npm publish',
        'cargo +stable publish',
        'docker buildx build --push -t team/api .',
        'uvx twine upload dist/*',
      ],
      notMatch: ['npm publish --dry-run', 'docker push localhost:5000/api', './gradlew publishToMavenLocal'],
    },
  }),
  operationRule('deploy', {
    id: 'deploy',
    reason: 'This changes what a live service runs.',
    instead: 'Deploy a preview, or leave the deployment to CI.',
    examples: {
      match: ['npx vercel --prod', 'fly deploy', 'gcloud run deploy api --source .'],
      notMatch: ['vercel build --prod', 'netlify deploy', 'wrangler deploy --dry-run'],
    },
  }),
];
