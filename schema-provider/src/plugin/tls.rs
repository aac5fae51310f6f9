//! Mutual TLS that admits one client: the holder of the certificate that Terraform passed in.

use std::io;
use std::sync::{Arc, LazyLock};

use p521::ecdsa::signature::Verifier;
use rustls::client::danger::HandshakeSignatureValid;
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms, ring, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{
    AlgorithmIdentifier, CertificateDer, InvalidSignature, PrivatePkcs8KeyDer,
    SignatureVerificationAlgorithm, UnixTime, alg_id,
};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{
    CertificateError, DigitallySignedStruct, DistinguishedName, Error, PeerIncompatible,
    ServerConfig, SignatureScheme,
};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::{Accept, TlsAcceptor};

#[derive(Clone)]
pub(super) struct MutualTls {
    acceptor: TlsAcceptor,
    certificate: CertificateDer<'static>,
}

impl MutualTls {
    pub(super) fn admitting(client_pem: &str) -> io::Result<Self> {
        let client = CertificateDer::from_pem_slice(client_pem.as_bytes()).map_err(|error| {
            io::Error::other(format!("PLUGIN_CLIENT_CERT holds no certificate: {error}"))
        })?;
        let own = rcgen::generate_simple_self_signed(["localhost".to_owned()])
            .map_err(io::Error::other)?;
        let certificate = own.cert.der().clone();
        let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
        let mut config = ServerConfig::builder_with_provider(Arc::new(cryptography()))
            .with_protocol_versions(&[&rustls::version::TLS13])
            .map_err(io::Error::other)?
            .with_client_cert_verifier(Arc::new(Pinned(client)))
            .with_single_cert(vec![certificate.clone()], key.into())
            .map_err(io::Error::other)?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        Ok(Self {
            acceptor: Arc::new(config).into(),
            certificate,
        })
    }

    pub(super) fn certificate(&self) -> &[u8] {
        &self.certificate
    }

    pub(super) fn accept<S: AsyncRead + AsyncWrite + Unpin>(&self, stream: S) -> Accept<S> {
        self.acceptor.accept(stream)
    }
}

/// `ring` builds in seconds, with cargo alone.
#[allow(
    deprecated,
    reason = "it lacks post-quantum key exchange, which a local socket does not need"
)]
fn cryptography() -> CryptoProvider {
    ring::default_provider()
}

/// Accepts these very bytes, from a peer that proves it has their key.
#[derive(Debug)]
struct Pinned(CertificateDer<'static>);

impl ClientCertVerifier for Pinned {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        end_entity: &CertificateDer<'_>,
        _intermediates: &[CertificateDer<'_>],
        _now: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        if *end_entity == self.0 {
            Ok(ClientCertVerified::assertion())
        } else {
            Err(CertificateError::UnknownIssuer.into())
        }
    }

    fn verify_tls12_signature(
        &self,
        _message: &[u8],
        _certificate: &CertificateDer<'_>,
        _signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(PeerIncompatible::Tls12NotOfferedOrEnabled.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = match signature.scheme {
            SignatureScheme::ECDSA_NISTP521_SHA512 => &P521,
            _ => &*RING,
        };
        verify_tls13_signature(message, certificate, signature, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        [P521.supported_schemes(), RING.supported_schemes()].concat()
    }
}

static RING: LazyLock<WebPkiSupportedAlgorithms> =
    LazyLock::new(|| cryptography().signature_verification_algorithms);

/// Terraform's key is on this curve, which `ring` lacks.
static P521: WebPkiSupportedAlgorithms = WebPkiSupportedAlgorithms {
    all: &[&P521Sha512],
    mapping: &[(SignatureScheme::ECDSA_NISTP521_SHA512, &[&P521Sha512])],
};

#[derive(Debug)]
struct P521Sha512;

impl SignatureVerificationAlgorithm for P521Sha512 {
    fn verify_signature(
        &self,
        public_key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let verify = || {
            let signature = p521::ecdsa::Signature::from_der(signature)?;
            p521::ecdsa::VerifyingKey::from_sec1_bytes(public_key)?.verify(message, &signature)
        };
        verify().map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ECDSA_P521
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ECDSA_SHA512
    }
}

#[cfg(test)]
mod tests {
    use p521::ecdsa::signature::Signer;
    use p521::ecdsa::{Signature, SigningKey};

    use super::*;

    #[test]
    fn a_p521_signature_holds_only_for_its_key_and_message() {
        let [key, other] = [1, 2].map(|byte| SigningKey::from_slice(&[byte; 65]).unwrap());
        let signature: Signature = key.sign(b"hello");
        let holds = |key: &SigningKey, message: &[u8]| {
            let public = key.verifying_key().to_sec1_point(false);
            P521Sha512
                .verify_signature(public.as_bytes(), message, signature.to_der().as_bytes())
                .is_ok()
        };
        assert!(holds(&key, b"hello"));
        assert!(!holds(&key, b"hullo"));
        assert!(!holds(&other, b"hello"));
    }
}
