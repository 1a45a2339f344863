import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) =>
  mode === 'lib'
    ? {
        publicDir: false,
        build: { outDir: 'dist/lib', lib: { entry: { index: 'src/index.ts' }, formats: ['es'] } },
      }
    : {
        base: './',
        plugins: [react()],
        build: { outDir: 'dist/site' },
        test: { include: ['tests/**/*.test.{js,jsx}'], testTimeout: 60_000 },
      },
);
