window.precisApi = {
  /** Draws the API's description into an element. */
  show(element, description) {
    element.swagger = SwaggerUIBundle({
      domNode: element,
      spec: JSON.parse(description),
      tryItOutEnabled: true,
      displayRequestDuration: true,
      defaultModelsExpandDepth: -1,
      // Its default asks a site on the Internet.
      validatorUrl: null,
      // Its colours lack contrast.
      syntaxHighlight: false,
    });
    new MutationObserver(() => this.mend(element)).observe(element, { childList: true, subtree: true });
  },

  /** Swagger UI leaves its fields without names, and its scrolling boxes out of the keyboard's reach. */
  mend(element) {
    for (const field of element.querySelectorAll(':is(textarea, input, select):not([aria-label])')) {
      field.ariaLabel = field.closest('tr')?.querySelector('.parameter__name')?.textContent ?? 'Request body';
    }
    for (const box of element.querySelectorAll(':is(pre, .responses-inner):not([tabindex])')) {
      box.tabIndex = 0;
    }
  },
};
