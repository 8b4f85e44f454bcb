// Starts Swagger UI. Its validator badge would come from another host.
SwaggerUIBundle({
  url: "/q/openapi?format=json",
  dom_id: "#reference",
  validatorUrl: null,
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  filter: true,
  tagsSorter: "alpha",
});
