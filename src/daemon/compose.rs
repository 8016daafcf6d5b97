//! A letter as a finished mail, with the record by which a reply to it is known.

use std::sync::Arc;

use crate::config::Config;
use crate::conversation::{Decision, Letter, MailRecord, Outcome, Part, Proves, Ruling, title_of};
use crate::games::variant_title;
use crate::mail::{Incoming, Outgoing, own_id, reply_subject};
use crate::referee::{Ledger, Proof, Random};
use crate::reply;
use crate::store::{self, Class, Queued, Store};

/// What all the mails of one step have in common.
pub(crate) struct Composer {
    pub config: Arc<Config>,
    pub now: i64,
    notice: Option<String>,
    random: Random,
}

pub(crate) struct Composed {
    pub queued: Queued,
    pub record: MailRecord,
    pub plain: String,
}

/// Where a letter goes.
struct Placement {
    subject: String,
    /// Oldest first, ending with the mail that it follows.
    thread: Vec<String>,
    is_answer: bool,
    class: Class,
    has_proof: bool,
}

impl Composer {
    pub fn new(
        store: &Store,
        config: Arc<Config>,
        random: Random,
        now: i64,
    ) -> store::Result<Composer> {
        Ok(Composer {
            config,
            now,
            notice: store.notice()?,
            random,
        })
    }

    /// An empty ledger for the step.
    pub fn ledger(&self) -> Ledger {
        Ledger::new(
            self.random.clone(),
            self.now,
            self.config.play.abandon_after.as_secs() as i64,
        )
    }

    /// The answer to `mail`, whose sender has `open_count` games.
    pub(super) fn answer(
        &self,
        mail: &Incoming,
        decision: &Decision,
        has_proof: bool,
        open_count: usize,
        random: &mut Random,
    ) -> anyhow::Result<Composed> {
        let letter = &decision.answer;
        let class = match letter.seat {
            Some(_) if decision.outcome == Outcome::Played => Class::Turn,
            None if open_count == 0
                && !has_proof
                && letter.roll.is_none()
                && letter.seating.is_none() =>
            {
                Class::Notice
            }
            _ => Class::Answer,
        };
        // Earlier ids are proof, and a mail with a code may be forwarded with its headers.
        let earlier = mail
            .thread
            .iter()
            .filter(|_| !letter.parts.contains(Part::JoinCode));
        let thread = mail
            .id
            .iter()
            .flat_map(|id| earlier.clone().chain([id]))
            .cloned()
            .collect();
        let placement = Placement {
            subject: self.subject(&mail.subject, letter, &decision.ruling.ledger),
            thread,
            is_answer: true,
            class,
            has_proof,
        };
        self.compose(letter, &decision.ruling.ledger, placement, random)
    }

    /// Each goes after our last mail to its reader about its game.
    pub fn mails(&self, Ruling { ledger, letters }: &Ruling) -> anyhow::Result<Vec<Composed>> {
        let mut random = ledger.random.clone();
        let compose = |letter: &Letter| {
            let (record, person) = (
                letter.seat.map(|seat| ledger.record(seat)),
                letter.reader(ledger),
            );
            let (last_id, last_subject) =
                person.and_then(|person| person.last_mail.clone()).unzip();
            let first_id = letter.seating.as_ref().and_then(|it| it.first_mail.clone());
            let first_id = first_id.filter(|id| Some(id) != last_id.as_ref());
            let is_of_a_group = letter.roll.is_some() || letter.seating.is_some();
            let is_turn = letter.seat.zip(record).map_or(is_of_a_group, |(seat, it)| {
                it.is_to_move(seat.side) || it.has_ended()
            });
            let placement = Placement {
                subject: self.subject(&last_subject.unwrap_or_default(), letter, ledger),
                thread: first_id.into_iter().chain(last_id).collect(),
                is_answer: false,
                class: if is_turn {
                    Class::Turn
                } else {
                    Class::Unprompted
                },
                has_proof: is_of_a_group
                    || person.is_some_and(|person| person.proof == Proof::Given),
            };
            self.compose(letter, ledger, placement, &mut random)
        };
        letters.iter().map(compose).collect()
    }

    /// A reply keeps the subject of the mail that it follows. Where that has none, it names the game and the opponent.
    fn subject(&self, earlier: &str, letter: &Letter, ledger: &Ledger) -> String {
        let (kept, name) = (reply_subject(earlier), self.config.name.as_str());
        if kept != reply_subject("") {
            return kept;
        }
        let title = match (letter.seat, &letter.exhibit) {
            _ if let Some(title) = letter.tournament_title(ledger) => title,
            _ if let Some(seating) = &letter.seating => (seating.game.title)(),
            (Some(seat), _) => title_of(ledger.record(seat), seat.side, |_| name.into()),
            (None, Some(game)) => variant_title(game.variant()),
            (None, None) => return name.to_owned(),
        };
        title.text(letter.language)
    }

    fn compose(
        &self,
        letter: &Letter,
        ledger: &Ledger,
        placement: Placement,
        random: &mut Random,
    ) -> anyhow::Result<Composed> {
        let (config, id) = (
            &self.config,
            own_id(&random.message_id(), &self.config.address),
        );
        let envelope = reply::Envelope {
            bot_name: &config.name,
            bot_address: &config.address,
            subject: &placement.subject,
            id: &id,
            notice: self.notice.as_deref(),
        };
        let reply = reply::write(letter, ledger, &envelope)?;
        let mail = Outgoing {
            from_name: &config.name,
            from: &config.address,
            to: &letter.to,
            subject: &placement.subject,
            id: &id,
            thread: &placement.thread,
            date: self.now,
            headers: headers(letter, ledger, placement.is_answer),
            plain: &reply.plain,
            html: &reply.html,
            pictures: &reply.pictures,
            attachment: reply.attachment.as_ref(),
        };
        let record = letter.seat.map(|seat| ledger.record(seat));
        let seating = letter.seating.as_ref();
        let queued = Queued {
            address: letter.to.clone(),
            recipient: letter.player.clone(),
            game: record
                .map(|record| record.id.clone())
                .or(letter.roll.as_ref().map(|roll| roll.gathering.id.clone()))
                .or(seating.map(|it| it.table.clone())),
            message_id: id.clone(),
            class: placement.class,
            has_proof: placement.has_proof,
            raw: mail.to_bytes()?,
            ..Queued::default()
        };
        let record = MailRecord {
            id,
            player: letter.player.clone(),
            game: queued.game.clone(),
            turn: record
                .map(|it| it.turn)
                .or(seating.map(|it| it.turn))
                .unwrap_or(0),
            shown: record.map(|record| record.game.shown()),
            invitation: letter.invitation.clone(),
            question: letter.question.clone(),
            subject: placement.subject,
            echo: Some(reply.echo),
            is_ours: true,
            proves: if letter.parts.contains(Part::JoinCode) {
                Proves::Host
            } else {
                Proves::Person
            },
        };
        Ok(Composed {
            queued,
            record,
            plain: reply.plain,
        })
    }
}

impl Composed {
    pub(super) fn post(&self, store: &Store, now: i64) -> store::Result<()> {
        store.queue(&self.queued, now)?;
        store.note_mail(&self.record, now)
    }
}

fn headers(letter: &Letter, ledger: &Ledger, is_answer: bool) -> Vec<(&'static str, String)> {
    let seat = letter.seat.map(|seat| (ledger.record(seat), seat.side));
    let (gathering, seating) = (
        letter.roll.as_ref().map(|roll| &roll.gathering),
        letter.seating.as_ref(),
    );
    let of_game = seat.and_then(|(record, _)| Some(&record.pairing.as_ref()?.tournament));
    let tournament = of_game.or(gathering
        .filter(|it| it.group_game().is_none())
        .map(|it| &it.id));
    let headers = [
        (
            "Auto-Submitted",
            Some(if is_answer {
                "auto-replied"
            } else {
                "auto-generated"
            }),
        ),
        ("X-Auto-Response-Suppress", Some("OOF, AutoReply")),
        ("Content-Language", Some(letter.language.code())),
        ("X-PBEM-Game", letter.private_id(ledger)),
        (
            "X-PBEM-Result",
            seat.map(|(record, side)| record.result(Some(side)))
                .or(letter.roll_result())
                .or(seating.map(|it| it.standing.into())),
        ),
        ("X-PBEM-Tournament", tournament.map(String::as_str)),
        (
            "X-PBEM-Opponent",
            seat.and_then(|(record, side)| record.entrant(side.other())),
        ),
        ("X-PBEM-Phase", seating.map(|it| it.phase.as_str())),
        ("X-PBEM-Move", letter.verdict.map(Into::into)),
    ];
    headers
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?.to_owned())))
        .collect()
}
