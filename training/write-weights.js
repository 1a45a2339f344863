// Usage: npm run train [-- --check]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';

const FILE = join(import.meta.dirname, '../src/lookup/en/weights.txt');

const { train } = (await runnerImport(join(import.meta.dirname, 'train.js'))).module;
const weights = train();
if (!process.argv.includes('--check')) {
  writeFileSync(FILE, weights);
} else if (weights !== readFileSync(FILE, 'utf8')) {
  console.error('weights.txt is not what the training gives. Run `npm run train`, and commit it.');
  process.exit(1);
}
