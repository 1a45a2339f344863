import * as search from '../../lookup/search.js';
import { handOver } from '../handover.js';

handOver(search);
