//! Form posts to a provider's endpoints (RFC 6749).

use std::time::Duration;

use secrecy::ExposeSecret;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use ureq::http::StatusCode;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::config::OAuth2;
use crate::transport::fault::{Cause, Fault};
use crate::transport::tls;

const TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_ANSWER: u64 = 1 << 20;

#[derive(Deserialize)]
pub(super) struct Grant {
    pub access_token: String,
    pub refresh_token: Option<String>,
    pub expires_in: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Denial {
    pub error: String,
    #[serde(default)]
    error_description: String,
}

impl From<Denial> for Fault {
    fn from(
        Denial {
            error,
            error_description,
        }: Denial,
    ) -> Fault {
        Fault::new(
            Cause::Token,
            format!("the provider gave no token: {error} {error_description}"),
        )
    }
}

pub(super) fn request_token(settings: &OAuth2, form: &[(&str, &str)]) -> Result<Grant, Fault> {
    Ok(post(settings, &settings.token_url, form)??)
}

/// The inner error is the provider's considered no.
pub(super) fn post<T: DeserializeOwned>(
    settings: &OAuth2,
    url: &str,
    form: &[(&str, &str)],
) -> Result<Result<T, Denial>, Fault> {
    let roots: Vec<_> = tls::system_roots()
        .iter()
        .map(|root| Certificate::from_der(root).to_owned())
        .collect();
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(tls::provider())
        .root_certs(RootCerts::new_with_certs(&roots));
    let agent = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .timeout_global(Some(TIMEOUT))
        .http_status_as_error(false)
        .max_redirects(0);
    // Plain HTTP is allowed only to this machine, and must not leave it through a proxy.
    let agent = if url.starts_with("http:") {
        agent.proxy(None)
    } else {
        agent
    };

    let secret = settings
        .client_secret
        .as_ref()
        .map(|secret| ("client_secret", secret.expose_secret()));
    let form: Vec<(&str, &str)> = form
        .iter()
        .copied()
        .chain([("client_id", settings.client_id.as_str())])
        .chain(secret)
        .collect();
    let failed = |error: ureq::Error| Fault::interrupted(format!("{url}: {error}"));
    let mut response = agent
        .build()
        .new_agent()
        .post(url)
        .send_form(form.iter().copied())
        .map_err(failed)?;
    let (status, body) = (
        response.status(),
        response
            .body_mut()
            .with_config()
            .limit(LONGEST_ANSWER)
            .read_to_vec()
            .map_err(failed)?,
    );
    // A parse error could quote a token, so none is passed on.
    match (
        serde_json::from_slice(&body),
        serde_json::from_slice::<Denial>(&body),
    ) {
        (Ok(answer), _) if status.is_success() => Ok(Ok(answer)),
        (_, Ok(mut denial))
            if !status.is_server_error() && status != StatusCode::TOO_MANY_REQUESTS =>
        {
            for (_, value) in form
                .iter()
                .filter(|(name, _)| matches!(*name, "refresh_token" | "client_secret" | "code"))
            {
                denial.error_description = denial.error_description.replace(value, "***");
            }
            Ok(Err(denial))
        }
        _ => Err(Fault::interrupted(format!(
            "{url} answered {status}, and no token"
        ))),
    }
}
