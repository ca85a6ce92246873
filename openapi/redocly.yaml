extends: [recommended]
apis:
  exact: { root: cardroom.json }
  portable: { root: cardroom-portable.json }
telemetry: "off"
rules:
  # A tag is only the name of a resource, which its operations describe.
  tag-description: "off"
  # A game with one kind of move keeps the `oneOf` that all games have.
  no-illogical-composition-keywords: "off"
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
