extends: [recommended]
apis:
  exact: { root: openapi/cardroom.json }
  portable: { root: openapi/cardroom-portable.json }
telemetry: "off"
rules:
  # A tag is only the name of a resource, which its operations describe.
  tag-description: "off"
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
