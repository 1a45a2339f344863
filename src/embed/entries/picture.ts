import { pictureWords } from '../../text/en/picture.js';
import { handOver } from '../handover.js';
import { showPictureIn } from '../picture.js';

handOver(showPictureIn(pictureWords));
