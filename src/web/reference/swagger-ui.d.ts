/** The part of Swagger UI that the API reference uses. The package has no types of its own. */
declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  interface Reply {
    body?: { token?: unknown } | null;
  }

  type Props = Record<string, unknown>;
  type Component = (props: Props) => unknown;

  export type Plugin = (system: {
    React: { createElement(type: string | Component, props: Props, child?: unknown): unknown };
  }) => {
    components: Record<string, Component>;
    wrapComponents: Record<string, (original: Component) => Component>;
  };

  interface Options {
    domNode: HTMLElement | null;
    url: string;
    deepLinking: boolean;
    tryItOutEnabled: boolean;
    validatorUrl: null;
    syntaxHighlight: false;
    plugins: Plugin[];
    responseInterceptor(reply: Reply): Reply;
  }

  interface SwaggerUi {
    preauthorizeApiKey(scheme: string, token: string): void;
  }

  export default function createSwaggerUi(options: Options): SwaggerUi;
}
