//! The IMAP side: enough of RFC 3501, IDLE and SPECIAL-USE for the bot, Python's imaplib and mutt.

use std::io;
use std::sync::Arc;

use jiff::Timestamp;

use super::faults::strike;
use super::imap_fetch::DATE_TIME;
use super::imap_mails::{Command, DONE};
use super::imap_syntax;
use super::mailboxes::{Folder, JUNK, Mail};
use super::wire::{Wire, credentials};
use super::{PASSWORD, Shared, lock};

const CAPABILITIES: &str =
    "CAPABILITY IMAP4rev1 ID IDLE LITERAL+ MOVE SPECIAL-USE UNSELECT AUTH=PLAIN AUTH=XOAUTH2";
const FLAGS: &str = "(\\Answered \\Flagged \\Deleted \\Seen \\Draft)";
const NO_FOLDER: &str = "NO [TRYCREATE] No such mailbox";
const NOT_UNDERSTOOD: &str = "BAD Not understood here";

/// Untagged lines, or the refusal.
type Lines = Result<Vec<Vec<u8>>, &'static str>;

/// The same, with the status that ends them.
type Response = Result<(Vec<Vec<u8>>, String), &'static str>;

/// The open folder, and its mail as this client has been told of it.
struct Selected {
    name: String,
    validity: u32,
    uids: Vec<u32>,
}

struct Session {
    wire: Wire,
    shared: Arc<Shared>,
    user: Option<String>,
    selected: Option<Selected>,
    has_id: bool,
}

pub(super) async fn serve(wire: Wire, shared: Arc<Shared>) -> io::Result<()> {
    let mut session = Session {
        wire,
        shared,
        user: None,
        selected: None,
        has_id: false,
    };
    session
        .wire
        .say(format!("* OK [{CAPABILITIES}] pbem-bot test server"))
        .await?;
    loop {
        let mut raw = imap_syntax::command(&mut session.wire).await?;
        let text = |word: &Vec<u8>| String::from_utf8_lossy(word).into_owned();
        let is_append = raw
            .get(1)
            .is_some_and(|verb| verb.eq_ignore_ascii_case(b"APPEND"));
        let mail = raw.pop_if(|_| is_append);
        let words: Vec<String> = raw.iter().map(text).collect();
        let (tag, by_uid, verb, arguments) = match words.as_slice() {
            [tag, uid, verb, rest @ ..] if uid.eq_ignore_ascii_case("UID") => {
                (tag.as_str(), true, verb.to_ascii_uppercase(), rest)
            }
            [tag, verb, rest @ ..] => (tag.as_str(), false, verb.to_ascii_uppercase(), rest),
            _ => ("*", false, String::new(), &[][..]),
        };
        let status = session.respond(&verb, by_uid, arguments, mail).await?;
        session.wire.say(format!("{tag} {status}")).await?;
        if verb == "LOGOUT" {
            return session.wire.close().await;
        }
    }
}

impl Session {
    async fn respond(
        &mut self,
        verb: &str,
        by_uid: bool,
        arguments: &[String],
        mail: Option<Vec<u8>>,
    ) -> io::Result<String> {
        let user = self.user.clone().unwrap_or_default();
        let point = if verb == "FETCH" && arguments.iter().any(|item| item.contains('[')) {
            "BODY"
        } else {
            verb
        };
        if let Some(status) = strike(&self.shared, &mut self.wire, &user, point).await? {
            return Ok(status);
        }
        let mut status = DONE.to_owned();
        let lines = match (verb, arguments) {
            ("CAPABILITY", _) => Ok(vec![format!("* {CAPABILITIES}").into()]),
            ("NOOP" | "CHECK", _) => Ok(Vec::new()),
            ("ID", _) => {
                self.has_id = arguments.iter().any(|word| word == "name");
                Ok(vec!["* ID NIL".into()])
            }
            ("LOGOUT", _) => Ok(vec!["* BYE".into()]),
            ("LOGIN", [user, password]) => return self.log_in(user.to_lowercase(), password).await,
            ("AUTHENTICATE", [_, given @ ..]) => {
                let (user, secret) = credentials(
                    &self
                        .wire
                        .sasl(given.first().map(String::as_str), "+ ")
                        .await?,
                );
                return self.log_in(user, &secret).await;
            }
            _ if self.user.is_none() => Err("NO Log in first"),
            ("IDLE", _) => self.idle().await.map(|()| Ok(Vec::new()))?,
            ("SELECT", _)
                if !self.has_id
                    && lock(&self.shared.faults)
                        .standing(&user, "NEEDS-ID")
                        .is_some() =>
            {
                Err("NO Unsafe Login")
            }
            ("FETCH" | "STORE" | "SEARCH" | "MOVE" | "EXPUNGE" | "CLOSE" | "UNSELECT", _) => self
                .in_folder(&user, verb, by_uid, arguments)
                .map(|(lines, own)| {
                    status = own;
                    lines
                }),
            _ => self.on_folders(&user, verb, arguments, mail),
        };
        let status = lines
            .as_ref()
            .map_or_else(|&refusal| refusal.to_owned(), |_| status);
        for line in lines.unwrap_or_default() {
            self.wire.say(line).await?;
        }
        // RFC 3501 section 7.4.1: numbers must not shift under a command that uses them.
        self.announce(by_uid || !matches!(verb, "FETCH" | "STORE" | "SEARCH"))
            .await?;
        Ok(status)
    }

    async fn log_in(&mut self, user: String, secret: &str) -> io::Result<String> {
        let fault = strike(&self.shared, &mut self.wire, &user, "IMAP-LOGIN").await?;
        self.user = (fault.is_none() && secret == PASSWORD).then_some(user);
        Ok(fault.unwrap_or(
            if self.user.is_some() {
                "OK Logged in"
            } else {
                "NO [AUTHENTICATIONFAILED] Wrong password"
            }
            .into(),
        ))
    }

    async fn idle(&mut self) -> io::Result<()> {
        let mut news = self.shared.news.subscribe();
        self.wire.say("+ idling").await?;
        loop {
            self.announce(true).await?;
            tokio::select! {
                _ = news.changed() => {}
                readable = self.wire.readable() => return readable.and(self.wire.line().await).map(drop),
            }
        }
    }

    /// Tells the client what has come and gone.
    async fn announce(&mut self, may_expunge: bool) -> io::Result<()> {
        let (Some(user), Some(selected)) = (&self.user, &mut self.selected) else {
            return Ok(());
        };
        let mut lines = Vec::new();
        match lock(&self.shared.mailboxes)
            .folder(user, &selected.name)
            .filter(|folder| folder.validity == selected.validity)
        {
            None => return Err(io::ErrorKind::ConnectionAborted.into()),
            Some(folder) => {
                let (known, last) = (
                    selected.uids.len(),
                    selected.uids.last().copied().unwrap_or(0),
                );
                selected.uids.extend(
                    folder
                        .mails
                        .iter()
                        .map(|mail| mail.uid)
                        .filter(|&uid| uid > last),
                );
                lines.extend(
                    (selected.uids.len() > known)
                        .then(|| format!("* {} EXISTS", selected.uids.len())),
                );
                for index in (0..selected.uids.len()).rev() {
                    if may_expunge
                        && selected.uids.len() > folder.mails.len()
                        && folder.mail(selected.uids[index]).is_none()
                    {
                        selected.uids.remove(index);
                        lines.push(format!("* {} EXPUNGE", index + 1));
                    }
                }
            }
        }
        for line in lines {
            self.wire.say(line).await?;
        }
        Ok(())
    }

    fn on_folders(
        &mut self,
        user: &str,
        verb: &str,
        arguments: &[String],
        mail: Option<Vec<u8>>,
    ) -> Lines {
        let mut mailboxes = lock(&self.shared.mailboxes);
        let (name, rest) = arguments.split_first().ok_or(NOT_UNDERSTOOD)?;
        let lines = match verb {
            "LIST" | "LSUB" => {
                let pattern = rest.first().map_or("", String::as_str);
                let listed = |name: &&String| {
                    pattern.contains(['*', '%']) || name.eq_ignore_ascii_case(pattern)
                };
                let marks = |name: &str| if name == JUNK { "\\Junk" } else { "" };
                let root = pattern
                    .is_empty()
                    .then(|| format!("* {verb} (\\Noselect) \"/\" \"\""));
                mailboxes
                    .folders(user)
                    .keys()
                    .filter(listed)
                    .map(|name| format!("* {verb} ({}) \"/\" {name:?}", marks(name)))
                    .chain(root)
                    .collect()
            }
            "CREATE" | "SUBSCRIBE" => {
                mailboxes.create(user, name);
                Vec::new()
            }
            "DELETE" => {
                mailboxes.folders(user).remove(name).ok_or(NO_FOLDER)?;
                Vec::new()
            }
            "STATUS" => {
                let Folder {
                    validity,
                    next_uid,
                    mails,
                } = mailboxes.folder(user, name).ok_or(NO_FOLDER)?;
                let (count, unseen) = (
                    mails.len(),
                    mails.iter().filter(|mail| !mail.has("\\Seen")).count(),
                );
                vec![format!(
                    "* STATUS {name:?} (MESSAGES {count} RECENT 0 UIDNEXT {next_uid} UIDVALIDITY {validity} UNSEEN {unseen})"
                )]
            }
            "APPEND" => {
                let flags = rest
                    .iter()
                    .filter(|word| word.starts_with('\\'))
                    .cloned()
                    .collect();
                let arrived = rest
                    .iter()
                    .find_map(|word| Timestamp::strptime(DATE_TIME, word.trim()).ok());
                mailboxes.folder(user, name).ok_or(NO_FOLDER)?.add(
                    mail.unwrap_or_default(),
                    flags,
                    arrived.unwrap_or_else(Timestamp::now),
                );
                self.shared.news.send_replace(());
                Vec::new()
            }
            "SELECT" | "EXAMINE" => {
                self.selected = None;
                let Folder {
                    validity,
                    next_uid,
                    mails,
                } = mailboxes.folder(user, name).ok_or(NO_FOLDER)?;
                self.selected = Some(Selected {
                    name: name.clone(),
                    validity: *validity,
                    uids: mails.iter().map(|mail| mail.uid).collect(),
                });
                let codes = [
                    format!("PERMANENTFLAGS {FLAGS}"),
                    format!("UIDVALIDITY {validity}"),
                    format!("UIDNEXT {next_uid}"),
                ];
                let counts = [
                    format!("* FLAGS {FLAGS}"),
                    format!("* {} EXISTS", mails.len()),
                    "* 0 RECENT".into(),
                ];
                counts
                    .into_iter()
                    .chain(codes.map(|code| format!("* OK [{code}] Ok")))
                    .collect()
            }
            _ => return Err(NOT_UNDERSTOOD),
        };
        Ok(lines.into_iter().map(String::into_bytes).collect())
    }

    fn in_folder(
        &mut self,
        user: &str,
        verb: &str,
        by_uid: bool,
        arguments: &[String],
    ) -> Response {
        let mut mailboxes = lock(&self.shared.mailboxes);
        let selected = self.selected.as_ref().ok_or("NO Select a mailbox first")?;
        let target = arguments.get(1).filter(|_| verb == "MOVE");
        if target.is_some_and(|name| mailboxes.folder(user, name).is_none()) {
            return Err(NO_FOLDER);
        }
        let folder = mailboxes
            .folder(user, &selected.name)
            .filter(|folder| folder.validity == selected.validity);
        let folder = folder.ok_or(NO_FOLDER)?;
        if matches!(verb, "EXPUNGE" | "CLOSE" | "UNSELECT") {
            folder
                .mails
                .retain(|mail| verb == "UNSELECT" || !mail.has("\\Deleted"));
            self.selected.take_if(|_| verb != "EXPUNGE");
            return Ok((Vec::new(), DONE.into()));
        }

        let faults = lock(&self.shared.faults);
        let command = Command {
            verb,
            by_uid,
            arguments,
            uids: &selected.uids,
            quirk: &|point| faults.standing(user, point),
        };
        let (chosen, status) = command.choose(folder).ok_or(NOT_UNDERSTOOD)?;
        let Some(target) = target else {
            return command.apply(folder, &chosen, status).ok_or(NOT_UNDERSTOOD);
        };
        let moved: Vec<Mail> = folder
            .mails
            .extract_if(.., |mail| chosen.iter().any(|&(uid, _)| uid == mail.uid))
            .collect();
        let target = mailboxes.folder(user, target).ok_or(NO_FOLDER)?;
        moved
            .into_iter()
            .for_each(|mail| target.add(mail.raw.to_vec(), mail.flags, mail.arrived));
        Ok((Vec::new(), status))
    }
}
