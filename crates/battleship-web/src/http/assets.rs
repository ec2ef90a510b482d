//! The page, built into the binary.

use axum::{Router, http::header, routing::get};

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
    "api.js",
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
    "pacing.js",
    "placing.js",
    "playing.js",
    "reference.js",
    "replay.js",
    "result.js",
    "review.js",
    "scoreboard.js",
    "settings.js",
    "shelf.js",
    "ship.js",
    "start.js",
    "unfinished.js",
    "waiting.js",
];

pub fn routes<S: Clone + Send + Sync + 'static>(router: Router<S>) -> Router<S> {
    let pages = ["/", "/rules", "/scores"].map(|path| (path, PAGE));
    pages.iter().chain(FILES).fold(router, |router, &(path, text)| {
        let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
