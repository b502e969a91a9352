import { BASIC_CATALOG_ID } from 'ngx-a2ui/protocol';

/** A reply with the faults that models make: some that are repaired in silence, and five that are reported. */
export const MESSY_REPLY = `I found your order. Here is where it stands:

\`\`\`json
[
  {
    "version": "v0.9",
    "createSurface": {
      "surfaceId": "order",
      "catalogId": "${BASIC_CATALOG_ID}"
    }
  },
  {
    "version": "v0.9",
    "updateComponents": {
      "surfaceId": "order",
      "components": [
        { "id": "root", "component": "Card", "child": "body" },
        {
          "id": "body",
          "component": "Column",
          "children": ["title", "status", "map", "total", "courier", "track"]
        },
        { "id": "status", "component": "Text", "text": { "path": "/status" } },
        { "id": "track-label", "component": "Text", "text": "Track the parcel" },
        {
          "id": "track",
          "component": "Button",
          "variant": "primary",
          "child": "track-label",
          "action": { "event": { "name": "track" } },
        },
      ]
    }
  }
]
\`\`\`

And the details:

{"version":"v0.9","updateComponents":{"surfaceId":"order","components":[{"id":"title","component":"Text","variant":"H2","text":"Order 4471"}]}}
{"version":"v0.9","updateDataModel":{"surfaceId":"order","value":{"status":"Out for delivery, due by 18:00","total":64.5}}}
{"version":"v0.9","updateComponents":{"surfaceId":"order","components":[{"id":"map","component":"MapView","zoom":12},{"id":"total","component":"Text","text":{"call":"formatMoney","args":{"value":{"path":"/total"}}}}]}}
{"version":"v0.9","updateDataModel":{"surfaceId":"order","path":"/eta","value":"17:4
{"version":"v0.9","updateDataModel":{"surfaceId":"order","path":"/status","contents":"Delivered"}}

Let me know if you need anything else.
`;
