use super::*;
use crate::groups::tests::{order, play, setup, shown};

#[test]
fn there_are_a_thousand_words() {
    assert!(ENTRIES.len() >= 1_000 && ENTRIES.is_sorted_by(|one, next| one.word < next.word));
}

#[test]
fn the_truth_earns_two_and_each_dupe_one() {
    let mut game = Fictionary::new(&setup(3, 1));
    play(
        &mut game,
        &["Definition: \"A SMALL\nhat!\"", "definition: a fish", ""],
    );
    assert!(shown(&game, 2).contains(") A small hat.\n"));
    let vote = |author| {
        let place = game.ballot.iter().position(|it| it.author == author);
        format!("I'll go with {}", letter(place.unwrap()))
    };
    let (ann, truth) = (vote(Some(0)), vote(None));
    assert_eq!(order(&game, 0, &ann), None);
    play(&mut game, &[&truth, &ann, &ann]);
    assert!(shown(&game, 1).contains("SCOREBOARD:\nAnn: 4\nBob: 0\nCarol: 0\n"));
}

#[test]
fn a_ballot_is_the_same_whoever_wrote_the_others() {
    for seed in 0..50 {
        let mut game = Fictionary::new(&setup(4, seed));
        play(
            &mut game,
            &[
                "Definition: a",
                "Definition: b",
                "Definition: c",
                "Definition: d",
            ],
        );
        for reader in 0..4 {
            let mut twin = game.clone();
            let others = (twin.ballot.iter_mut()).filter(|it| it.author != Some(reader));
            let mut authors: Vec<_> = others.map(|it| &mut it.author).collect();
            let shuffled = game.seed.shuffled("twin", authors.iter().map(|it| **it));
            authors
                .iter_mut()
                .zip(shuffled)
                .for_each(|(author, other)| **author = other);
            assert_eq!(game.view(reader, None), twin.view(reader, None));
        }
    }
}

#[test]
fn plain_words_lose_their_lead_in_and_a_vote_may_describe_its_choice() {
    let mut game = Fictionary::new(&setup(3, 1));
    let guess = |game: &Fictionary, text| match game.read(2, None, Text::english(text)) {
        OrderReading::Guess { order, .. } => Some(order),
        _ => None,
    };
    for text in ["Oops, change mine to: a knot", "How about \"a knot\"?"] {
        assert_eq!(guess(&game, text).unwrap().words, "a knot");
    }
    assert_eq!(guess(&game, "Does it have to be a noun?"), None);
    play(
        &mut game,
        &[
            "Definition: A nightclub. Very loud!",
            "Definition: a fish",
            "",
        ],
    );
    assert!(shown(&game, 2).contains(") A nightclub; very loud.\n"));
    let place = game.ballot.iter().position(|it| it.author == Some(0));
    assert_eq!(
        guess(&game, "I think it's the nightclub one")
            .unwrap()
            .index(),
        place
    );
}
