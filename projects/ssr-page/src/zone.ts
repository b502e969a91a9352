// Zone.js is typed as a script, which import() cannot name.
import 'zone.js';

export {};
