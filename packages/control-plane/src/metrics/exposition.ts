// Prometheus's text format, version 0.0.4.

type Labels = Record<string, string | number>;

export interface Sample {
  value: number;
  labels?: Labels;
  /** Such as `_bucket`. */
  suffix?: string;
}

export interface Metric {
  name: string;
  type: 'counter' | 'gauge' | 'histogram';
  help: string;
  samples: Sample[];
}

export const gauge = (name: string, help: string, value: number, labels?: Labels): Metric => ({
  name,
  type: 'gauge',
  help,
  samples: [{ value, labels }],
});

const escaped = (value: string | number) => String(value).replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n');

function lineOf(name: string, { value, labels = {}, suffix = '' }: Sample): string {
  const pairs = Object.entries(labels).map(([label, text]) => `${label}="${escaped(text)}"`);
  return `${name}${suffix}${pairs.length > 0 ? `{${pairs}}` : ''} ${value}\n`;
}

export const exposition = (metrics: Metric[]): string =>
  metrics
    .flatMap(({ name, type, help, samples }) => [
      `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`,
      ...samples.map((sample) => lineOf(name, sample)),
    ])
    .join('');
