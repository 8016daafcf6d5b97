//! What the HTML offers to tap, beside the moves.

use super::links::{Links, mailto};
use super::page::Page;
use super::sentences::Says;
use crate::conversation::{OpenGame, Question, commands_for, title_of};
use crate::engine::Level;
use crate::games::{blurb, offered_games, variant_name, variant_title};
use crate::mail::reply_subject;
use crate::reading::Command;

pub(super) struct Button {
    pub label: String,
    /// A smaller line that goes with the label.
    pub note: String,
    pub link: String,
    /// Whether it is what the reader most likely wants.
    pub is_main: bool,
}

pub(super) struct Buttons {
    /// What answers the mail's question, or takes up what it offers.
    pub answers: Vec<Button>,
    /// For whoever is forwarded an invitation.
    pub join: Option<Button>,
    pub open_games: Vec<Button>,
    pub new_games: Vec<Button>,
    pub commands: Vec<Button>,
}

impl Button {
    fn new(page: &Page, label: Says, link: String, is_main: bool) -> Button {
        Button {
            label: page.say(label),
            note: String::new(),
            link,
            is_main,
        }
    }
}

impl Buttons {
    pub fn of(page: &Page, links: &Links) -> Buttons {
        let (invite, join) = invitation(page, links).unzip();
        let mut answers = yes_and_no(page, links);
        let commands = if answers.is_empty() {
            commands(page, links)
        } else {
            Vec::new()
        };
        answers.extend(invite);
        answers.extend(
            page.suggested
                .iter()
                .map(|variant| start(page, links, variant)),
        );
        let offered = offered_games().filter(|_| page.lists_games);
        Buttons {
            answers,
            join,
            open_games: page
                .desk
                .iter()
                .map(|game| open_game(page, links, game))
                .collect(),
            new_games: offered.map(|name| new_game(page, links, name)).collect(),
            commands,
        }
    }

    pub fn is_empty(&self) -> bool {
        [
            &self.answers,
            &self.open_games,
            &self.new_games,
            &self.commands,
        ]
        .iter()
        .all(|it| it.is_empty())
    }
}

fn yes_and_no(page: &Page, links: &Links) -> Vec<Button> {
    match page.question {
        // These need a true reply, and many clients drop the headers of a link.
        None
        | Some(
            Question::Command(Command::Forget | Command::Withdraw)
            | Question::AskToLink(_)
            | Question::Link(_),
        ) => Vec::new(),
        Some(_) if page.choices.len() > 1 => Vec::new(),
        Some(_) => vec![
            Button::new(page, Says::YesButton, links.reply("yes"), true),
            Button::new(page, Says::NoButton, links.reply("no"), false),
        ],
    }
}

fn commands(page: &Page, links: &Links) -> Vec<Button> {
    let mut offered: Vec<Command> = commands_for(page.seat, false)
        .iter()
        .filter(|it| it.has_button())
        .collect();
    offered.retain(|&command| command != Command::Review || page.review.is_none());
    offered.sort_by_key(|&command| (command != Command::Rematch, command != Command::Hint));
    let easier = page
        .easier
        .as_ref()
        .map(|_| (Command::SetLevel, Level::Easy.to_string()));
    let written = offered
        .into_iter()
        .map(|command| (command, command.to_string()));
    let button = |(command, text): (Command, String)| {
        let is_main = command == Command::Rematch && !page.is_aside;
        let label = Says::Button {
            command: command.into(),
        };
        Some(Button::new(page, label, links.command(&text)?, is_main))
    };
    written.chain(easier).filter_map(button).collect()
}

/// The button that writes to the friend, and the one by which the friend joins.
fn invitation(page: &Page, links: &Links) -> Option<(Button, Button)> {
    let (line, (record, host)) = page.join_line.as_ref().zip(page.seat)?;
    let (variant, guest) = (record.game.variant(), record.person(host.other())?);
    let asks = page.say(Says::InviteMail {
        game: variant_name(variant),
        address: links.bot_address.into(),
    });
    let shortcut = links.fresh("", line).replace("subject=&", "");
    let body = format!("{asks}\r\n\r\n{line}\r\n\r\n{shortcut}");
    let invite = mailto(&guest.address, &page.say(variant_title(variant)), &body);
    let subject = page.say(title_of(record, host.other(), |_| "".into()));
    let join = Button {
        note: page.say(Says::JoinHelp),
        ..Button::new(page, Says::JoinLink, links.fresh(&subject, line), false)
    };
    Some((Button::new(page, Says::InviteButton, invite, true), join))
}

fn start(page: &Page, links: &Links, variant: &str) -> Button {
    let link = match page.seat {
        // The operator's invitation has a level, which only its thread knows.
        None if page.game.is_some() => links.reply(&page.say(page.challenge(variant))),
        _ => challenge(page, links, variant),
    };
    Button::new(
        page,
        Says::StartButton {
            game: variant_name(variant),
        },
        link,
        true,
    )
}

fn challenge(page: &Page, links: &Links, variant: &str) -> String {
    links.fresh(
        &page.say(variant_title(variant)),
        &page.say(page.challenge(variant)),
    )
}

fn new_game(page: &Page, links: &Links, name: &str) -> Button {
    Button {
        label: page.say(variant_title(name)),
        note: page.say(blurb(name)),
        link: challenge(page, links, name),
        is_main: false,
    }
}

fn open_game(page: &Page, links: &Links, game: &OpenGame) -> Button {
    let label = page.say(game.title.clone());
    let body = format!("{}\r\nGame: {}", Command::Board, game.id);
    Button {
        link: links.fresh(&reply_subject(&label), &body),
        note: page.say(game.standing.clone()),
        is_main: game.is_due,
        label,
    }
}
