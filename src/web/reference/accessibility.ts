import type { Plugin } from 'swagger-ui-dist/swagger-ui-es-bundle.js';

/** Mends Swagger UI's markup for screen readers. */
export const accessibility: Plugin = ({ React }) => ({
  // A link inside a route's button cannot be reached. Opening the route sets the URL anyway.
  components: { DeepLink: ({ text }) => React.createElement('span', {}, text) },
  wrapComponents: {
    TextArea: (TextArea) => (props) =>
      React.createElement(TextArea, { 'aria-label': 'Request body', ...props }),
  },
});
