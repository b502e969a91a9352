import { createA2uiMessageParser } from 'ngx-a2ui/protocol';
import './empty';

document.title = String(createA2uiMessageParser().push(location.hash).length);
