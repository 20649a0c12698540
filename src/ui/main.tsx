import { render } from 'preact';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import { App } from './shell/app.js';

render(<App />, document.getElementById('app') ?? document.body);
