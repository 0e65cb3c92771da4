import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './tokens.css';
import './base.css';
import '../ui/ui.css';
import { startEmbedding } from '../storage/embedding';
import { startTheme } from '../storage/theme';
import { App } from './App';
import { startOffline } from './offline/start';

startTheme();
startEmbedding();
startOffline();
const container = document.getElementById('app');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
