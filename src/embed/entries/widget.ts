import { handOver } from '../handover.js';
import { mount } from '../mount.js';

handOver(mount);
