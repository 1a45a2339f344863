// A file of its own, so that the features load after the first paint.
export { domMax } from 'framer-motion';
