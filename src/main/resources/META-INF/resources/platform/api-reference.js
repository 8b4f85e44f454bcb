// Starts Swagger UI. Its validator badge would come from another host, and its highlighting lacks contrast.
SwaggerUIBundle({
  url: "/q/openapi?format=json",
  dom_id: "#reference",
  validatorUrl: null,
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  filter: true,
  syntaxHighlight: false,
  tagsSorter: "alpha",
});
