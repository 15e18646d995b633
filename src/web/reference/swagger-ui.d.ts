/** The part of Swagger UI that the API reference uses. The package has no types of its own. */
declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  interface Reply {
    body?: { token?: unknown } | null;
  }

  interface Options {
    domNode: HTMLElement | null;
    url: string;
    deepLinking: boolean;
    tryItOutEnabled: boolean;
    validatorUrl: null;
    syntaxHighlight: false;
    responseInterceptor(reply: Reply): Reply;
  }

  interface SwaggerUi {
    preauthorizeApiKey(scheme: string, token: string): void;
  }

  export default function createSwaggerUi(options: Options): SwaggerUi;
}
