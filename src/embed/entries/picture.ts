import { handOver } from '../handover.js';
import { showPicture } from '../picture.js';

handOver(showPicture);
