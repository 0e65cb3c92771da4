// A thread that helps the search of the worker that started it.
import { help } from '../../study/jobs/helpers';
import { serve } from './watched-worker';

serve({ help });
