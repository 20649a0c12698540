import type { JSX } from 'preact';
import { FileMenu } from '../files/file-menu.js';
import crest from './crest.svg';
import { NoticeList } from './notice-list.js';
import { TAB_IDS, TabBar } from './tab-bar.js';
import { TabPanel } from './tab-panel.js';
import './shell.css';

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead dark">
        <h1>
          <img src={crest} alt="" width={28} height={28} />
          <span>Tiltyard</span>
        </h1>
        <TabBar />
        <FileMenu />
      </header>
      <main>
        {TAB_IDS.map((id) => (
          <TabPanel key={id} id={id} />
        ))}
        <NoticeList />
      </main>
    </>
  );
}
