import { useEffect, useRef } from 'preact/hooks';
import createSwaggerUi from 'swagger-ui-dist/swagger-ui-es-bundle.js';
import { mount } from '../shell/layout.tsx';
import { accessibility } from './accessibility.ts';
import './reference.css';

function showReference(domNode: HTMLElement | null): void {
  const viewer = createSwaggerUi({
    domNode,
    url: '/openapi.json',
    deepLinking: true,
    tryItOutEnabled: true,
    // The validator is a service on another host.
    validatorUrl: null,
    // Its colours have too little contrast, and it is slow on a long answer.
    syntaxHighlight: false,
    plugins: [accessibility],
    // After `POST /v1/players`, later requests carry the new player's token.
    responseInterceptor(reply) {
      const token = reply.body?.token;
      if (typeof token === 'string') viewer.preauthorizeApiKey('player', token);
      return reply;
    },
  });
}

/** Swagger UI turns dark by a class, and the site by the system's setting. */
function followColourScheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => document.documentElement.classList.toggle('dark-mode', dark.matches);
  dark.addEventListener('change', apply);
  apply();
}

function ReferencePage() {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => showReference(container.current), []);
  return (
    <>
      <h1>API reference</h1>
      <p class="lede">
        Open a route to try it on this server, or give <a href="/openapi.json">openapi.json</a> to
        your own tools.
      </p>
      <div id="reference" ref={container} />
    </>
  );
}

followColourScheme();
mount(<ReferencePage />);
