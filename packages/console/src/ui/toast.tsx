import { Toast } from '@base-ui/react/toast';
import { useMessages } from '../i18n/i18n.ts';
import type { Tone } from './badge.tsx';
import { messages } from './messages.ts';

const manager = Toast.createToastManager();

export function toast(title: string, tone: Tone = 'success'): void {
  manager.add({ title, type: tone, timeout: tone === 'danger' ? 10_000 : 4000 });
}

function ToastList() {
  return Toast.useToastManager().toasts.map((shown) => (
    <Toast.Root key={shown.id} toast={shown} className="toast" data-tone={shown.type}>
      <Toast.Title render={<p />} />
    </Toast.Root>
  ));
}

export function Toasts() {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className="toasts" aria-label={useMessages(messages).notifications}>
          <ToastList />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}
