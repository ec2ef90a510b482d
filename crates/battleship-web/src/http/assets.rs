//! The page, built into the binary.

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

/// The modules that the page expects of its host.
const HOST: [(&str, &[u8]); 2] = [
    ("feed.js", include_bytes!("../../host/feed.js")),
    ("transport.js", include_bytes!("../../host/transport.js")),
];
/// Where `index.html` is served. It chooses its screen by the address.
const SCREENS: [&str; 7] =
    ["", "assistant", "rules", "scores", "assistant.html", "rules.html", "scores.html"];

pub fn routes<S: Clone + Send + Sync + 'static>(router: Router<S>) -> Router<S> {
    let files = battleship_page::files().chain(HOST).flat_map(|(name, text)| match name {
        "index.html" => SCREENS.map(|path| (path, text)).to_vec(),
        _ => vec![(name, text)],
    });
    files.fold(router, |router, (path, text)| {
        let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        // Weak, because it stands for the text in any encoding.
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(text)[..12]));
        let file = move |asked: HeaderMap| async move { answer(&asked, kind, &tag, text) };
        router.route(&format!("/{path}"), get(file).layer(CompressionLayer::new()))
    })
}

/// A browser keeps the file, but asks each time whether it has changed. So an upgrade shows at once.
fn answer(asked: &HeaderMap, kind: &str, tag: &str, text: &'static [u8]) -> Response {
    let caching = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, tag),
        (header::VARY, "accept-encoding"),
    ];
    match (asked.typed_get::<IfNoneMatch>(), tag.parse::<ETag>()) {
        (Some(kept), Ok(tag)) if !kept.precondition_passes(&tag) => {
            (StatusCode::NOT_MODIFIED, caching).into_response()
        }
        _ => (caching, [(header::CONTENT_TYPE, kind)], text).into_response(),
    }
}
