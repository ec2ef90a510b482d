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

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("../../page/", $name)))),*]
    };
}

const PAGE: &str = include_str!("../../page/index.html");
const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "base.css",
    "board.css",
    "screens.css",
    "icon-news.svg",
    "api.js",
    "assistant.js",
    "assistant-sheet.js",
    "attention.js",
    "board.js",
    "boards.js",
    "dom.js",
    "dragging.js",
    "feed.js",
    "game.js",
    "join.js",
    "layout-file.js",
    "links.js",
    "main.js",
    "notices.js",
    "pacing.js",
    "placing.js",
    "playing.js",
    "recent.js",
    "reference.js",
    "replay.js",
    "result.js",
    "review.js",
    "scoreboard.js",
    "sending.js",
    "settings.js",
    "shelf.js",
    "ship.js",
    "start.js",
    "sound.js",
    "transport.js",
    "waiting.js",
];

pub fn routes<S: Clone + Send + Sync + 'static>(router: Router<S>) -> Router<S> {
    let pages =
        ["/", "/assistant", "/rules", "/scores", "/assistant.html", "/rules.html", "/scores.html"]
            .map(|path| (path, PAGE));
    pages.iter().chain(FILES).fold(router, |router, &(path, text)| {
        let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        // Weak, because it stands for the text in any encoding.
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(text)[..12]));
        let file = move |asked: HeaderMap| async move { answer(&asked, kind, &tag, text) };
        router.route(path, get(file).layer(CompressionLayer::new()))
    })
}

/// A browser keeps the file, but asks each time whether it has changed. So an upgrade shows at once.
fn answer(asked: &HeaderMap, kind: &str, tag: &str, text: &'static str) -> Response {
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
