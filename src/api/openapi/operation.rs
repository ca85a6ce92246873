//! One route as an OpenAPI operation.

use actix_web::http::{Method, StatusCode};
use serde_json::{Map, Value, json};

use super::components::{Components, reference};
use crate::api::doc::{Content, Doc, SchemaOf};
use crate::http::Route;
use crate::model::Role;
use crate::rules;
use crate::service::access::{Branches, Keys, Links, Tokens};
use crate::service::webhooks::WebhookMessage;
use crate::service::{Action, Code};

/// The tag of the request that a webhook gets. Under the tag of the routes, generators would write its file over
/// theirs.
pub const RECEIVER_TAG: &str = "Receiver";

/// Each status of a problem, with the name and meaning of its response.
const PROBLEMS: [(u16, &str, &str); 12] = [
    (400, "NotJson", "The body is not JSON."),
    (401, "Unauthorized", "There is no key, or it is not known."),
    (403, "Forbidden", "The key or token may not do this."),
    (404, "NotFound", "Something in the path or body does not exist, or is another club's."),
    (409, "Conflict", "The request clashes with what is stored."),
    (410, "CursorExpired", "The changes after this cursor are no longer kept."),
    (412, "StaleTag", "The resource has changed since the `If-Match` was read."),
    (413, "TooLarge", "The request is past a limit of size."),
    (422, "Refused", "The schema or the rules refuse the request."),
    (428, "TagRequired", "The request needs an `If-Match`."),
    (429, "RateLimited", "Too many requests, or a limit on what players add; see `Retry-After`."),
    (503, "Unavailable", "The database is busy or out of reach; try again after `Retry-After`."),
];

pub fn describe(route: &Route, doc: &Doc, components: &mut Components) -> Value {
    let mut operation = json!({
        "operationId": doc.id,
        "summary": doc.summary,
        "description": format!("{} {}", doc.description, callers(route)).trim(),
        "tags": [doc.tag],
        "security": match route.action {
            None => json!([]),
            Some(action) if action.rule().public => json!([{"key": []}, {}]),
            Some(_) => json!([{"key": []}]),
        },
        "parameters": parameters(route, doc),
    });
    if !doc.body.is_empty() {
        let mut content = content(&doc.body, components);
        if let Some(body) = doc.example {
            content["application/json"]["example"] = serde_json::from_str(body).expect("an example is JSON");
        }
        operation["requestBody"] = json!({"required": !doc.is_body_optional, "content": content});
    }
    operation["responses"] = responses(route, doc, components).into();
    operation
}

fn callers(route: &Route) -> String {
    let Some(rule) = route.action.map(Action::rule) else { return "Needs no key.".to_owned() };
    let keys = match rule.keys {
        Keys::None => return "Needs a personal link.".to_owned(),
        Keys::AtLeast(Role::Viewer) => "any of the club's keys",
        Keys::AtLeast(Role::Scorer) => "a scorer's or an organiser's key",
        Keys::AtLeast(Role::Organiser) => "an organiser's key",
        Keys::Admin => "the admin key",
    };
    let tokens = match rule.tokens {
        Tokens::None => "",
        Tokens::Table => ", or the table's token for the match",
        Tokens::TableOrSeat => ", or a token for the match",
    };
    let public = if rule.public { "no key if the club has made it public, and otherwise " } else { "" };
    let links = match rule.links {
        Links::None => "",
        Links::Accepted => " A personal link may call it for what is its own, once its player is accepted.",
        Links::All => " A personal link may call it for what is its own.",
    };
    let branches = match (rule.keys, rule.branches) {
        (Keys::Admin, _) | (_, Branches::All) => "",
        (_, Branches::Own) => " A key with a branch may call it only within that branch.",
        (_, Branches::None) => " The key must have no branch.",
    };
    format!("Needs {public}{keys}{tokens}.{branches}{links}")
}

fn parameters(route: &Route, doc: &Doc) -> Vec<Value> {
    let in_path = route.path.split('{').skip(1).filter_map(|part| part.split_once('}')).map(|(name, _)| {
        let (schema, example) = match name {
            "game" => (
                json!({"type": "string", "enum": Vec::from_iter(rules::games().iter().map(|it| it.id()))}),
                json!("thousand"),
            ),
            "code" => (json!({"type": "string"}), json!(Code::HandGap.as_str())),
            _ if name.ends_with("id") => {
                (json!({"type": "string", "format": "uuid"}), json!("019b9a1e-7c00-7000-8000-000000000001"))
            }
            _ => (json!({"type": "integer", "format": "int32", "minimum": 1}), json!(1)),
        };
        json!({"name": name, "in": "path", "required": true, "schema": schema, "example": example})
    });
    let in_query = doc.query.iter().map(|it| {
        json!({"name": it.name, "in": "query", "required": it.required, "description": it.description, "schema": (it.schema)()})
    });
    let headers = [
        ("IfMatch", doc.takes_if_match),
        ("IfNoneMatch", route.method == Method::GET && route.path.starts_with("/v1/")),
        ("IdempotencyKey", doc.takes_idempotency_key),
    ];
    let headers =
        headers.into_iter().filter(|it| it.1).map(|it| json!({"$ref": format!("#/components/parameters/{}", it.0)}));
    in_path.chain(in_query).chain(headers).collect()
}

fn content(kinds: &[Content], components: &mut Components) -> Value {
    let entry = |kind: &Content| {
        let schema = match kind {
            Content::Json(schema) => reference(&components.add(*schema)),
            Content::Page(item) => reference(&components.add_page(*item)),
            Content::Other(media_type) => {
                return (*media_type, json!({"schema": {"type": "string", "format": "binary"}}));
            }
        };
        ("application/json", json!({"schema": schema}))
    };
    kinds.iter().map(entry).collect()
}

fn responses(route: &Route, doc: &Doc, components: &mut Components) -> Map<String, Value> {
    let mut responses = Map::new();
    let header = |description| json!({"description": description, "schema": {"type": "string"}});
    for outcome in &doc.responses {
        let reason = StatusCode::from_u16(outcome.status).ok().and_then(|status| status.canonical_reason());
        let response = responses.entry(outcome.status.to_string()).or_insert_with(|| json!({"description": reason}));
        for (media_type, body) in content(&outcome.content, components).as_object().into_iter().flatten() {
            response["content"][media_type] = body.clone();
            if route.action.is_some() && media_type != "text/event-stream" {
                response["headers"]["ETag"] =
                    header("For `If-Match` and `If-None-Match`, where the answer is a resource.");
            }
        }
        if outcome.status == 201 {
            response["headers"]["Location"] = header("Where the new resource is.");
        }
    }
    let reads = route.method == Method::GET;
    let keyed = route.action.is_some();
    if reads && route.path.starts_with("/v1/") {
        responses.insert("304".to_owned(), json!({"description": "It has not changed since the `If-None-Match`."}));
    }
    for (status, name, _) in PROBLEMS {
        let possible = match status {
            400 | 413 => !doc.body.is_empty(),
            401 | 403 => keyed,
            404 => keyed || route.path.contains('{'),
            409 => keyed && !reads,
            410 => doc.resumable,
            412 => doc.takes_if_match,
            428 => doc.takes_if_match && route.method == Method::DELETE && route.path.contains("/hands/"),
            _ => true,
        };
        if possible {
            responses.insert(status.to_string(), json!({"$ref": format!("#/components/responses/{name}")}));
        }
    }
    responses
}

/// Describes the request that the service sends to a webhook.
pub fn delivery(components: &mut Components) -> Value {
    let header = |name| json!({"name": name, "in": "header", "required": true, "schema": {"type": "string"}});
    json!({
        "operationId": "receiveChanges",
        "summary": "Changes in the club",
        "description": "Signed as in the Standard Webhooks specification.",
        "tags": [RECEIVER_TAG],
        "security": [],
        "parameters": (["webhook-id", "webhook-timestamp", "webhook-signature"].map(header)),
        "requestBody": {"required": true, "content": content(&[Content::Json(SchemaOf::new::<WebhookMessage>())], components)},
        "responses": {
            "2XX": {"description": "Received. After any answer but these two it is tried again."},
            "410": {"description": "Turns the webhook off."},
        },
    })
}

pub fn shared_parameters() -> Value {
    let header = |name, description| json!({"name": name, "in": "header", "description": description, "schema": {"type": "string"}});
    json!({
        "IfMatch": header("If-Match", "The `ETag` that the change was made for."),
        "IfNoneMatch": header("If-None-Match", "The `ETag` that the client has."),
        "IdempotencyKey": header(
            "Idempotency-Key",
            "Up to 255 ASCII characters. For seven days a repeat gets the first answer, less any secret, and changes nothing.",
        ),
    })
}

pub fn shared_responses() -> Value {
    let content = json!({"application/problem+json": {"schema": reference("Problem")}});
    PROBLEMS
        .iter()
        .map(|(_, name, description)| (*name, json!({"description": description, "content": content})))
        .collect()
}
