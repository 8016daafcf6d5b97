//! The plain part.

use super::page::Page;

pub(super) fn text(page: &Page) -> String {
    let game = page.game.as_ref();
    let remark = page.remark.as_ref().map(|(writer, remark)| {
        remark
            .lines()
            .fold(writer.clone(), |text, line| format!("{text}\n> {line}"))
    });
    let key = game.and_then(|game| game.state().key());
    let primer = page
        .primer
        .as_ref()
        .map(|primer| key.map_or(primer.clone(), |key| format!("{primer}\n{key}")));
    let viewer = page.seat.map(|(_, reader)| reader);
    let above = [
        game.map(|game| format!("Rules: {}", game.facts().rules.text())),
        Some(page.opening.clone()),
        page.join_line.clone(),
        remark,
        Some(page.variant.join("\n")),
        page.move_line.clone(),
        game.map(|game| match page.move_line {
            Some(_) => game.state().text_after_move(viewer),
            None => game.state().text(viewer),
        }),
    ];
    let footer = (!page.footer.is_empty()).then(|| format!("-- \n{}", page.footer.join("\n")));
    let blocks = above
        .into_iter()
        .flatten()
        .chain(page.closing.clone())
        .chain(primer)
        .chain(footer);
    blocks
        .filter(|block| !block.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

/// Without the link and the board, which a proper answer repeats, and without a remark, which is quoted.
pub(super) fn echo(page: &Page) -> String {
    let key = page
        .game
        .as_ref()
        .and_then(|game| game.state().key())
        .filter(|_| page.primer.is_some());
    let above = [&page.opening]
        .into_iter()
        .chain(&page.move_line)
        .chain(&page.closing)
        .chain(&page.primer);
    let below = page.footer.iter().chain(&page.preview).map(String::as_str);
    above
        .map(String::as_str)
        .chain(key)
        .chain(below)
        .collect::<Vec<_>>()
        .join("\n")
}
