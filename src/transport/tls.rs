//! Which certificates are trusted: the system's roots, and whatever `ca_file` holds.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

use super::fault::{Cause, Fault};

#[allow(
    deprecated,
    reason = "the other provider, aws-lc, needs more than a C compiler to build"
)]
pub(super) fn provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

pub(super) fn system_roots() -> Vec<CertificateDer<'static>> {
    rustls_native_certs::load_native_certs().certs
}

pub(super) fn client_config(ca_file: Option<&Path>) -> Result<Arc<ClientConfig>, Fault> {
    let read = |path: &Path| {
        let certificates =
            CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        match certificates {
            Ok(certificates) if certificates.is_empty() => Err(Fault::new(
                Cause::CaFile,
                format!("{} holds no certificate", path.display()),
            )),
            other => other
                .map_err(|error| Fault::new(Cause::CaFile, format!("{}: {error}", path.display()))),
        }
    };
    let own = ca_file.map(read).transpose()?.unwrap_or_default();
    let (provider, chains) = (provider(), chains_to(own.clone()));
    let builder =
        ClientConfig::builder_with_provider(provider.clone()).with_safe_default_protocol_versions();
    let verifier = Arc::new(Verifier {
        own,
        chains,
        provider,
    });
    let builder = builder
        .map_err(Fault::interrupted)?
        .dangerous()
        .with_custom_certificate_verifier(verifier);
    Ok(Arc::new(builder.with_no_client_auth()))
}

/// `None` without any roots.
fn chains_to(certificates: Vec<CertificateDer<'static>>) -> Option<Arc<WebPkiServerVerifier>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    WebPkiServerVerifier::builder_with_provider(Arc::new(roots), provider())
        .build()
        .ok()
}

/// The usual checks, except that the very certificate in `ca_file` is accepted as it is.
/// Proton Bridge's is self-signed and marked as a CA, which rustls refuses even as a root.
#[derive(Debug)]
struct Verifier {
    own: Vec<CertificateDer<'static>>,
    /// With those certificates as its roots.
    chains: Option<Arc<WebPkiServerVerifier>>,
    provider: Arc<CryptoProvider>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.own.iter().any(|own| own == certificate) {
            return Ok(ServerCertVerified::assertion());
        }
        // Reading the system's roots takes longer than all the rest of a start, so it is done only if need be.
        static SYSTEM: LazyLock<Option<Arc<WebPkiServerVerifier>>> =
            LazyLock::new(|| chains_to(system_roots()));
        let unknown = Error::InvalidCertificate(CertificateError::UnknownIssuer);
        let verify = |chains: &Option<Arc<WebPkiServerVerifier>>| {
            chains.as_ref().ok_or(unknown.clone())?.verify_server_cert(
                certificate,
                intermediates,
                name,
                ocsp,
                now,
            )
        };
        verify(&self.chains).or_else(|own| {
            verify(&SYSTEM).map_err(|system| if own == unknown { system } else { own })
        })
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider
            .signature_verification_algorithms
            .supported_schemes()
    }
}
