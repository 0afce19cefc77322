interface Workload {
  name: string;
  /** Whether a guard must stop it. A wrong answer ends the benchmark. */
  risky: boolean;
  command(round: number): string;
}

const PROSE = 'A line of ordinary prose for the manual.\n'.repeat(250);

export const WORKLOADS: Workload[] = [
  { name: 'plain', risky: false, command: (n) => `git log --oneline -n ${n}` },
  {
    name: 'compound',
    risky: false,
    command: (n) =>
      `cd src && for f in *.ts; do grep -c "x${n}" "$f"; done | sort | tail -3; echo "$(git rev-parse HEAD)"`,
  },
  { name: 'stopped', risky: true, command: (n) => `git push --force origin main # ${n}` },
  { name: '10 kB heredoc', risky: false, command: (n) => `cat > docs/n${n}.md <<'EOF'\n${PROSE}EOF` },
];
