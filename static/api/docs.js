// Starts Swagger UI from a file, because the Content-Security-Policy allows no inline script.
{
  const routes = document.getElementById("routes");
  SwaggerUIBundle({
    domNode: routes,
    url: routes.dataset.schema,
    deepLinking: true,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: 0,
    // Its badge would send the schema's address to another host.
    validatorUrl: null,
  });
}
