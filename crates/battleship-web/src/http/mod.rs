//! HTTP and WebSockets.

mod api;
mod assets;
mod connections;
mod context;
mod extract;
mod guard;
mod socket;

pub use connections::bind;

use crate::{
    error::HttpError,
    game::Rooms,
    limits::{STOPPING_TIME, ServerLimits},
    site::Site,
};
use axum::{
    Router,
    http::StatusCode,
    middleware,
    routing::{any, get, post},
};
use context::Context;
use std::sync::Arc;
use tokio::{net::TcpListener, sync::watch, time::timeout};

/// Returns after `stop`, when every request that was in flight is answered.
pub async fn serve(
    listener: TcpListener,
    site: Site,
    rooms: Arc<Rooms>,
    limits: ServerLimits,
    stop: impl Future<Output = ()>,
) {
    let context = Arc::new(Context::new(site, rooms, limits));
    let wrong_method = async || {
        HttpError::new(StatusCode::METHOD_NOT_ALLOWED, "That address does not take that method.")
    };
    let router = assets::routes(Router::new())
        .route("/api/server", get(api::server))
        .route("/api/games/{id}/links", post(api::links))
        .route("/api/games/{id}/join", post(api::join))
        .route("/api/games/{id}/events", get(socket::open))
        .route("/api/{*rest}", any(api::answer))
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
