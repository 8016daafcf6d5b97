//! A letter from a table, as plain text and HTML.

use askama::Template;

use super::links::{escaped, in_thread};
use super::sentences::Says;
use super::{Envelope, Reply};
use crate::conversation::{Letter, Seating, TableNote, date};
use crate::groups::Choice;
use crate::mail::picture_id;
use crate::text::{Arg, Language, Message};

#[derive(Template)]
#[template(path = "table.html")]
struct Page<'a> {
    language: Language,
    link: String,
    /// What has come of the reader's mail, with their order.
    receipt: Vec<String>,
    headline: Option<String>,
    news: Vec<String>,
    /// Its content id, and the text that stands in for it.
    picture: Option<(String, String)>,
    state: Vec<String>,
    /// Each is a line that names the speaker, and their words.
    talk: Vec<(String, &'a str)>,
    request: Vec<String>,
    /// The label and the link of each.
    choices: Vec<(String, String)>,
    tap_help: String,
    closing: Vec<String>,
    footer: Vec<String>,
}

pub(super) fn write(
    letter: &Letter,
    seating: &Seating,
    envelope: &Envelope,
) -> Result<Reply, askama::Error> {
    let page = Page::of(letter, seating, envelope);
    let quote = |(speaker, words): &(String, &str)| {
        (words.lines()).fold(speaker.clone(), |text, line| format!("{text}\n> {line}"))
    };
    let quotes: Vec<String> = page.talk.iter().map(quote).collect();
    let footer = [format!("-- \n{}", page.footer.join("\n"))];
    let blocks = (page
        .receipt
        .iter()
        .chain(&page.headline)
        .chain(&page.news)
        .chain(&page.state))
    .chain(
        quotes
            .iter()
            .chain(&page.request)
            .chain(&page.closing)
            .chain(&footer),
    );
    let text = blocks.cloned().collect::<Vec<_>>().join("\n\n");
    Ok(Reply {
        plain: format!("Rules: {}\n\n{text}\n", page.link),
        html: page.render()?,
        pictures: Vec::from_iter(seating.view.picture.clone()),
        // The reader may well write what another has said, or an order that was repeated to them.
        echo: (text
            .lines()
            .filter(|line| !line.starts_with("> ") && !line.starts_with("Order:")))
        .collect::<Vec<_>>()
        .join("\n"),
        attachment: None,
    })
}

impl<'a> Page<'a> {
    fn of(letter: &Letter, seating: &'a Seating, envelope: &Envelope) -> Page<'a> {
        let (view, language) = (&seating.view, letter.language);
        let say = |message: Message| message.text(language);
        let joined = |lines: &[Arg], between: &str| {
            let texts: Vec<String> = lines.iter().map(|line| line.text(language)).collect();
            texts.join(between)
        };
        let said = |lines: &[Message], between| {
            joined(
                &Vec::from_iter(lines.iter().cloned().map(Arg::from)),
                between,
            )
        };
        let filled = |texts: Vec<String>| {
            texts
                .into_iter()
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
        };
        let paragraphs = |all: &[Vec<Arg>]| filled(all.iter().map(|it| joined(it, "\n")).collect());

        let mut receipt = vec![said(
            &[letter.opening.clone(), letter.sequel.clone()].concat(),
            " ",
        )];
        receipt.extend(letter.lists.iter().map(|lines| said(lines, "\n")));
        receipt.push(joined(&view.order, "\n"));

        let deadline = seating
            .deadline
            .and_then(|at| jiff::Timestamp::from_second(at).ok());
        let ends_by = deadline
            .filter(|_| !view.choices.is_empty() || !view.request.is_empty())
            .map(|at| TableNote::TableEndsBy {
                date: date(at.as_second()).into(),
                time: at.strftime("%H:%M").to_string(),
            });
        let mut closing = Vec::from_iter(ends_by.map(|it| say(it.into())));
        closing.extend(paragraphs(&seating.rules));
        closing.extend(letter.paragraphs.iter().map(|lines| said(lines, "\n")));
        closing.extend(envelope.notice.map(str::to_owned));

        let (id, turn) = (&seating.reader.id, seating.turn);
        let link = |Choice { label, line }: &Choice| {
            // The empty line ends a text that is typed after its label.
            let body = escaped(&format!("{line}\r\n\r\nGame: {id}\r\nTurn: {turn}"));
            let link = format!(
                "mailto:{}?{}&body={body}",
                escaped(envelope.bot_address),
                in_thread(envelope)
            );
            (
                label.as_ref().map_or(line.clone(), |it| it.text(language)),
                link,
            )
        };
        let footer = [
            Some(format!("Game: {id}")),
            deadline.map(|at| format!("Deadline: {at}")),
            deadline.map(|_| say(TableNote::TableAlso.into())),
        ];
        let picture = (picture_id(envelope.id, 0), say(Says::PictureOfGame.into()));
        Page {
            language,
            link: seating.game.link(),
            receipt: filled(receipt),
            headline: view.headline.as_ref().map(|it| it.text(language)),
            news: paragraphs(&view.news),
            picture: view.picture.as_ref().map(|_| picture),
            state: paragraphs(&view.state),
            talk: (seating
                .talk
                .iter()
                .map(|(speaker, words)| (speaker.text(language), words.as_str())))
            .collect(),
            request: filled(vec![joined(&view.request, " ")]),
            choices: view.choices.iter().map(link).collect(),
            tap_help: say(TableNote::TableTapHelp.into()),
            closing,
            footer: footer.into_iter().flatten().collect(),
        }
    }
}
