//! An OAuth2 provider on loopback. It rotates refresh tokens, and honours only the newest.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::Bot;

pub type Form = HashMap<String, String>;

const BUSY: &str = "too_many_requests";

pub struct TokenServer {
    pub url: String,
    /// Every form that got a token.
    pub granted: Arc<Mutex<Vec<Form>>>,
}

impl TokenServer {
    /// Serves `bot`, and sets it to use no password. Every `access_token` is the one given.
    pub fn start(bot: &mut Bot, port: u16, access_token: &'static str) -> TokenServer {
        let listener = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let (url, granted) = (
            format!("http://{}", listener.local_addr().unwrap()),
            Arc::new(Mutex::new(Vec::new())),
        );
        bot.set("password", "")
            .set("oauth2.client_id", "app")
            .set("oauth2.token_url", format!("{url}/token"));
        let (owner, log, mut setbacks) = (
            bot.address.clone(),
            granted.clone(),
            vec!["authorization_pending", BUSY],
        );
        let mut respond = move |path: &str, form: Form| {
            let mut log = log.lock().unwrap();
            let newest = format!("refresh-{}", log.len());
            let field = |name: &str| form.get(name).map_or("", String::as_str);
            match path {
                "/device" => Ok(
                    json!({ "device_code": "device", "user_code": "AB-CD", "verification_uri": "here", "interval": 1 }),
                ),
                _ if path == format!("/owner?access_token={access_token}") => {
                    Ok(json!({ "email": owner }))
                }
                _ if field("device_code") == "device" && !setbacks.is_empty() => {
                    Err(setbacks.remove(0))
                }
                _ if field("device_code") == "device"
                    || field("code") == "granted"
                    || field("refresh_token") == newest =>
                {
                    log.push(form);
                    Ok(
                        json!({ "access_token": access_token, "refresh_token": format!("refresh-{}", log.len()), "expires_in": 3600 }),
                    )
                }
                _ => Err("invalid_grant"),
            }
        };
        std::thread::spawn(move || {
            listener
                .incoming()
                .for_each(|client| serve(client.unwrap(), &mut respond))
        });
        TokenServer { url, granted }
    }
}

fn serve(
    mut client: TcpStream,
    respond: &mut impl FnMut(&str, Form) -> Result<Value, &'static str>,
) {
    let mut reader = BufReader::new(&client);
    let head: Vec<String> = reader
        .by_ref()
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    let length = head.iter().find_map(|line| {
        line.to_lowercase()
            .strip_prefix("content-length: ")?
            .parse()
            .ok()
    });
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).unwrap();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else {
        return;
    };
    let answer = respond(path, form_urlencoded::parse(&body).into_owned().collect());
    let (status, body) = answer.map_or_else(
        |error| {
            (
                if error == BUSY { 429 } else { 400 },
                json!({ "error": error }),
            )
        },
        |body| (200, body),
    );
    let body = body.to_string();
    write!(client, "HTTP/1.1 {status} -\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len()).unwrap();
}
