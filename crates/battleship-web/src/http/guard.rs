//! What every request must pass, and every answer carries.

use super::{connections::Peer, context::Context};
use crate::error::HttpError;
use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use std::sync::Arc;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn guard(
    State(context): State<Arc<Context>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
    next: Next,
) -> Response {
    let checked =
        context.count_request(peer.address).and_then(|()| check(&context, request.headers()));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    response.headers_mut().extend(HEADERS.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
        .headers_mut()
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A browser names the page behind every request that can change something. A program names none.
fn check(context: &Context, headers: &HeaderMap) -> Result<(), HttpError> {
    let text = |name: HeaderName| headers.get(name).map(|it| it.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !context.site.is_own_host(host) {
        return Err(HttpError::forbidden(
            "This server does not answer to that name. Use its IP address, or start it with --url.",
        ));
    }
    if text(header::ORIGIN).is_some_and(|origin| !context.site.is_own_origin(origin, host)) {
        return Err(HttpError::forbidden(
            "Another site's page may not use this server. Behind a proxy, start it with --url.",
        ));
    }
    Ok(())
}
