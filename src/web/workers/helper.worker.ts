// A thread that helps the search, or the build, of the worker that started it.
import { helpBuild } from '../../study/endgames/five-man-build';
import { help } from '../../study/jobs/helpers';
import { serve } from './watched-worker';

serve({ help, helpBuild });
