//! HTTP and WebSockets.

mod api;
mod assets;
mod connections;
mod context;
mod extract;
mod guard;
mod looking_back;
mod socket;

pub use connections::bind;

use crate::{
    error::HttpError,
    game::Rooms,
    limits::{Limits, STOPPING_TIME},
    site::Site,
};
use axum::{
    Router,
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use context::Context;
use std::sync::Arc;
use tokio::{net::TcpListener, sync::watch, time::timeout};

/// Returns after `stop`, when every request that was in flight is answered.
pub async fn serve(
    listener: TcpListener,
    site: Site,
    rooms: Arc<Rooms>,
    limits: Limits,
    stop: impl Future<Output = ()>,
) {
    let context = Arc::new(Context::new(site, rooms, limits));
    let wrong_method = async || {
        HttpError::new(StatusCode::METHOD_NOT_ALLOWED, "That address does not take that method.")
    };
    let router = assets::routes(Router::new())
        .route("/api/server", get(api::server))
        .route("/api/setup", post(api::panel))
        .route("/api/assistant", post(api::assistant))
        .route("/api/scores", get(api::scores))
        .route("/api/games", post(api::create))
        .route("/api/games/{id}", get(api::picture))
        .route("/api/games/{id}/about", get(api::about))
        .route("/api/games/{id}/glance", get(api::glance))
        .route("/api/games/{id}/links", post(api::links))
        .route("/api/games/{id}/join", post(api::join))
        .route("/api/games/{id}/actions", post(api::act))
        .route("/api/games/{id}/places", get(api::places))
        .route("/api/games/{id}/events", get(socket::open))
        .route("/api/games/{id}/replay", get(looking_back::replay))
        .route("/api/games/{id}/review", get(looking_back::review))
        .route("/api/games/{id}/progress", get(looking_back::progress))
        .route("/api/games/{id}/save", get(looking_back::save))
        .method_not_allowed_fallback(wrong_method)
        .fallback(async || HttpError::new(StatusCode::NOT_FOUND, "There is no such page."))
        .layer(middleware::from_fn_with_state(context.clone(), guard::guard))
        .with_state(context.clone());
    // Each connection holds a receiver, so the channel closes with the last one.
    let stopping = watch::Sender::new(());
    tokio::select! {
        () = connections::accept(listener, router, limits, &stopping) => {}
        () = context.keep_tidy() => {}
        () = stop => {}
    }
    stopping.send_replace(());
    let _ = timeout(STOPPING_TIME, stopping.closed()).await;
}
