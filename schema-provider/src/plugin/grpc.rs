//! gRPC on one connection. Messages pass through as bytes; the service decodes them.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;

use bytes::{Buf, BufMut, Bytes};
use hyper::body::Incoming;
use hyper::server::conn::http2;
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::sync::CancellationToken;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::server::{Grpc, UnaryService};
use tonic::{Request, Response, Status};

use crate::service::Service;

const MESSAGE_LIMIT: usize = 256 << 20;

/// A `HealthCheckResponse` whose status is `SERVING`.
const SERVING: [u8; 2] = [0x08, 0x01];

#[derive(Clone)]
pub(super) struct Endpoint {
    pub(super) service: Arc<Service>,
    /// Cancelled when the client asks the process to end.
    pub(super) shutdown: CancellationToken,
}

impl Endpoint {
    pub(super) async fn serve(self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let respond = hyper::service::service_fn(|request| self.clone().respond(request));
        let connection = http2::Builder::new(TokioExecutor::new())
            .max_concurrent_streams(None)
            .serve_connection(TokioIo::new(stream), respond);
        if let Err(error) = connection.await {
            tracing::debug!(%error, "a connection ended");
        }
    }

    async fn respond(
        self,
        request: hyper::Request<Incoming>,
    ) -> Result<hyper::Response<tonic::body::Body>, Infallible> {
        let method = match request.uri().path() {
            "/plugin.GRPCController/Shutdown" => Method::Shutdown(self.shutdown),
            "/grpc.health.v1.Health/Check" => Method::Health,
            path => match path.strip_prefix("/tfplugin6.Provider/") {
                Some(name) => Method::Provider(self.service, name.to_owned()),
                // The client opens streams for stdio and its broker, and does without them.
                None => return Ok(Status::unimplemented(path).into_http()),
            },
        };
        let mut grpc = Grpc::new(Verbatim)
            .max_decoding_message_size(MESSAGE_LIMIT)
            .max_encoding_message_size(MESSAGE_LIMIT);
        Ok(grpc.unary(method, request).await)
    }
}

#[derive(Clone)]
enum Method {
    Provider(Arc<Service>, String),
    Health,
    Shutdown(CancellationToken),
}

impl Method {
    async fn answer(self, request: Bytes) -> Result<Vec<u8>, Status> {
        match self {
            // A thread for each call lets the author's code block, and hold what is not `Send`.
            Self::Provider(service, name) => {
                tokio::task::spawn_blocking(move || service.call(&name, request))
                    .await
                    .map_err(|_| {
                        Status::internal("the provider crashed; TF_LOG=error shows where")
                    })?
            }
            Self::Health => Ok(SERVING.to_vec()),
            Self::Shutdown(shutdown) => {
                shutdown.cancel();
                Ok(Vec::new())
            }
        }
    }
}

impl UnaryService<Bytes> for Method {
    type Response = Vec<u8>;
    type Future = Pin<Box<dyn Future<Output = Result<Response<Vec<u8>>, Status>> + Send>>;

    fn call(&mut self, request: Request<Bytes>) -> Self::Future {
        let answer = self.clone().answer(request.into_inner());
        Box::pin(async { answer.await.map(Response::new) })
    }
}

struct Verbatim;

impl Codec for Verbatim {
    type Encode = Vec<u8>;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Verbatim {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&message);
        Ok(())
    }
}

impl Decoder for Verbatim {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }
}
