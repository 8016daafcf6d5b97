//! The plain part.

use super::page::Page;
use super::review::Report;
use super::sentences::Says;
use crate::conversation::{OpenGame, TableNote};
use crate::games::{View, blurb, offered_games, variant_title};
use crate::groups;

pub(super) fn text(page: &Page, view: &View) -> String {
    let game = page.game.as_ref();
    let quote = |(writer, words): &(String, &str)| {
        words
            .lines()
            .fold(writer.clone(), |text, line| format!("{text}\n> {line}"))
    };
    let viewer = page.seat.map(|(_, reader)| reader);
    let board = game
        .filter(|_| !page.hides_board)
        .map(|game| match page.move_line {
            Some(_) => game.state().text_after_move(viewer),
            None => game.state().text(viewer),
        });
    let variant = page.variant.as_ref().map(|it| format!("Variant: {it}"));
    let footer = footer(page);
    let blocks = (game.map(|game| format!("Rules: {}", game.facts().rules.text())))
        .into_iter()
        .chain(page.group_rules.as_ref().map(|it| format!("Rules: {it}")))
        .chain([page.opening.clone()])
        .chain(page.join_line.clone())
        .chain(page.players_line.clone())
        .chain(page.crosstable.as_ref().map(|it| it.lines()))
        .chain(answers(page))
        .chain(page.review.as_ref().map(Report::plain))
        .chain(page.quotes.iter().map(quote))
        .chain([lines(variant.into_iter().chain(page.variant_note.clone()))])
        .chain(page.move_line.clone())
        .chain(board)
        .chain([lines(view.captions().map(|it| page.say(it.clone())))])
        .chain(below_board(page))
        .chain((!footer.is_empty()).then(|| format!("-- \n{footer}")));
    let blocks: Vec<String> = blocks.filter(|block| !block.is_empty()).collect();
    blocks.join("\n\n") + "\n"
}

/// Without the link and the board, which a proper answer repeats, and without a remark, which is quoted.
/// `in_html` is the lines that only the HTML has.
pub(super) fn echo(page: &Page, in_html: Vec<String>) -> String {
    let blocks = [page.opening.clone()]
        .into_iter()
        .chain(answers(page))
        .chain(page.quotes.iter().map(|(writer, _)| writer.clone()))
        .chain(page.move_line.clone())
        .chain(below_board(page))
        .chain([footer(page)])
        .chain(page.preview.clone())
        .chain(in_html);
    lines(blocks)
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<String> = lines.into_iter().filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

/// What was asked for, and the games on offer.
fn answers(page: &Page) -> Vec<String> {
    let open_game = |game: &OpenGame| {
        let [title, standing] = [&game.title, &game.standing].map(|it| page.say(it.clone()));
        format!("- {title} ({}): {standing}", game.id)
    };
    let offered = |name: &str| {
        format!(
            "- {}: {}",
            page.say(variant_title(name)),
            page.say(blurb(name))
        )
    };
    let mut blocks = vec![lines(page.desk.iter().map(open_game))];
    blocks.extend(page.lists.clone());
    if page.lists_games {
        blocks.extend([
            lines(offered_games().map(offered)),
            page.say(Says::GamesFooter),
            page.say(TableNote::TableGames {
                games: groups::GAMES.iter().map(|it| (it.title)()).collect(),
            }),
        ]);
    }
    // Without a list, the opening has said how to begin.
    let described = page.suggested.iter().filter(|_| !page.lists.is_empty());
    blocks.push(lines(described.map(|variant| {
        page.say(Says::HowToStart {
            mail: page.challenge(variant),
        })
    })));
    blocks
}

fn below_board(page: &Page) -> Vec<String> {
    let primer = page
        .primer
        .clone()
        .zip(page.game.as_ref())
        .map(|(primer, game)| {
            let legend = game.state().legend().map(|it| page.say(it));
            lines(
                [primer]
                    .into_iter()
                    .chain(legend)
                    .chain(game.state().key().map(str::to_owned)),
            )
        });
    let blocks = [page.standing.clone()]
        .into_iter()
        .chain(page.closing.clone());
    blocks
        .chain(page.deadline_line.clone())
        .chain(primer)
        .chain(page.easier.clone())
        .collect()
}

fn footer(page: &Page) -> String {
    lines(page.game_line().into_iter().chain(page.options.clone()))
}
