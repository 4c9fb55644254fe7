// What the reader's page can only do in the browser.
Object.assign(precis, {
  // The length and the focus stay in sight above the result, unless all the options stand between.
  present(output) {
    const options = output.closest('.reader').querySelector('.options');
    const roomy = innerWidth > 830 && !options.querySelector('vaadin-details[opened]');
    if (!document.activeElement.matches('input, textarea')) {
      output.focus({ preventScroll: true });
    }
    precis.bringIntoView(roomy ? options.querySelector('.main-options') : output);
  },

  reportNearBlocks(source) {
    const blocks = [...source.children];
    const report = (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting && !target.hasChildNodes()) {
          source.dispatchEvent(new CustomEvent('near', { detail: blocks.indexOf(target) }));
        }
      }
    };
    const observer = new IntersectionObserver(report, { root: source, rootMargin: '300% 0px' });
    blocks.forEach((block) => observer.observe(block));
  },

  pointAt(mark) {
    const source = mark.closest('.source');
    source.querySelector('.current')?.classList.remove('current');
    mark.classList.add('current');
    source.scrollTop += mark.getBoundingClientRect().top - source.getBoundingClientRect().top - source.clientHeight / 4;
    source.scrollIntoView({ block: 'nearest' });
  },

  // The page keeps its own list of the files that have arrived.
  listOnlyRunningUploads(upload) {
    for (const ending of ['upload-success', 'upload-error']) {
      upload.addEventListener(ending, (event) => {
        upload.files = upload.files.filter((file) => file !== event.detail.file);
      });
    }
  },

  feedUpload(upload, textField, pasteName) {
    const add = (files) => {
      const chooser = upload.shadowRoot.querySelector('input[type=file]');
      chooser.files = files;
      chooser.dispatchEvent(new Event('change'));
    };

    // Left to itself, a browser opens a file that is dropped beside the upload area, and the form is lost.
    const view = upload.closest('.frame');
    for (const type of ['dragover', 'drop']) {
      view.addEventListener(type, (event) => {
        if (upload.isConnected && event.dataTransfer.types.includes('Files')) {
          event.preventDefault();
          if (type === 'drop') {
            add(event.dataTransfer.files);
          }
        }
      });
    }

    // A browser needs seconds to lay out a text box this full, and again at each key.
    const longest = 200_000;
    textField.addEventListener('paste', (event) => {
      const text = event.clipboardData.getData('text/plain');
      if (text.length > longest) {
        event.preventDefault();
        const pasted = new DataTransfer();
        pasted.items.add(new File(['\uFEFF', text], `${pasteName}.txt`, { type: 'text/plain' }));
        add(pasted.files);
      }
    });
  },
});
