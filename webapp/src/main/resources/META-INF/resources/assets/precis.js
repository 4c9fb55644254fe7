// What every page can only do in the browser.
window.precis = {
  remember(name, value) {
    // In a portal's frame, a browser keeps only a partitioned cookie.
    const scope = top !== self && isSecureContext ? 'SameSite=None; Secure; Partitioned' : 'SameSite=Lax';
    document.cookie = `${name}=${value}; Path=${new URL(document.baseURI).pathname}; Max-Age=31536000; ${scope}`;
  },

  bringIntoView(element, block = 'start') {
    // The next frame, because what surrounds the element may still be opening.
    requestAnimationFrame(() => element.scrollIntoView({ block }));
  },

  writeTime(time, language) {
    const locale = navigator.languages.find((own) => own.split('-')[0] === language) ?? language;
    time.textContent = new Date(time.dateTime).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  },

  // navigator.clipboard is missing on a plain HTTP address, which many internal servers have.
  copy(text) {
    const supply = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return copied;
  },

  askWhileShown(workBar) {
    clearInterval(workBar.asking);
    workBar.asking = setInterval(() => {
      if (workBar.isConnected && !workBar.hidden) {
        workBar.dispatchEvent(new Event('still-waiting'));
      } else {
        clearInterval(workBar.asking);
      }
    }, 2000);
  },
};

// The theme.
{
  const deviceIsDark = matchMedia('(prefers-color-scheme: dark)');
  let chosen = document.cookie.match(/precis-theme=(\w+)/)?.[1] ?? 'system';
  const apply = () => {
    const dark = chosen === 'dark' || (chosen === 'system' && deviceIsDark.matches);
    document.documentElement.setAttribute('theme', dark ? 'dark' : 'light');
    for (const button of document.querySelectorAll('[data-theme]')) {
      button.ariaPressed = button.dataset.theme === chosen;
    }
  };
  apply();
  deviceIsDark.addEventListener('change', apply);
  document.addEventListener('click', ({ target }) => {
    if (target.dataset.theme) {
      chosen = target.dataset.theme;
      precis.remember('precis-theme', chosen);
    }
    if (target.closest('.preferences')) {
      apply();
    }
  });
}

// The menus and the keyboard.
{
  const close = (menu) => {
    if (menu.contains(document.activeElement)) {
      menu.firstElementChild.focus();
    }
    menu.open = false;
  };
  const closeWhere = (test) => [...document.querySelectorAll('.menu[open]')].filter(test).forEach(close);
  const keepOnScreen = ({ target }) => {
    if (target.matches('.menu[open]')) {
      const items = target.lastElementChild;
      items.style.translate = '';
      items.style.translate = `${Math.max(0, 8 - items.getBoundingClientRect().left)}px`;
    }
  };
  document.addEventListener('toggle', keepOnScreen, { capture: true });
  // On a click in a menu, Safari gives the focus to what surrounds it.
  document.addEventListener('focusin', ({ target }) => closeWhere((menu) => !menu.contains(target) && !target.contains(menu)));
  document.addEventListener('click', ({ target }) => {
    closeWhere((menu) => !menu.contains(target) || target.closest('.items > :is(a, button)'));
    if (target.matches('.skip')) {
      document.querySelector('main').focus();
    }
  });
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') {
      closeWhere(() => true);
    }
    // While Japanese is being typed, Enter belongs to the input method.
    const sends = event.ctrlKey || event.metaKey || event.target.closest('.focus');
    const go = event.target.closest('.card')?.querySelector('.go');
    if (event.key === 'Enter' && !event.isComposing && sends && go) {
      event.preventDefault();
      // A field hands over its value as it loses the focus.
      go.focus();
      go.click();
    }
  });
}
