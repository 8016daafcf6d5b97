//! An answer as plain text and HTML. It knows what to say, and not why.

mod html;
mod page;
mod prose;

use crate::conversation::Answer;
use crate::engine::Side;
use crate::mail::Attachment;
use page::Page;

pub(crate) struct Reply {
    pub plain: String,
    pub html: String,
    /// The words by which this mail is known if it comes back.
    pub echo: String,
    pub attachment: Option<Attachment>,
}

pub(crate) fn write(
    answer: &Answer,
    bot_name: &str,
    bot_address: &str,
) -> Result<Reply, askama::Error> {
    let page = Page::of(answer);
    let record = answer
        .game
        .as_ref()
        .filter(|_| page.ends_game)
        .and_then(|game| {
            let players = if game.bot == Side::First {
                [bot_name, &game.address]
            } else {
                [&game.address, bot_name]
            };
            game.game.rules().record(players, game.outcome()?)
        });
    Ok(Reply {
        plain: page.plain(),
        html: html::render(&page, bot_address)?,
        echo: page.echo(),
        attachment: record.map(|[name, content_type, text]| Attachment {
            name,
            content_type,
            text,
        }),
    })
}
