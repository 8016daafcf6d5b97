//! Weighs each mention of a move by the words around it. Only wording that is known to commit counts.

use super::clauses::{Clause, Mentioned};
use super::english::*;
use crate::games::Game;
use crate::games::words::{Table, Words, one_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Denied, someone else's, a reason, or a count of something.
    Dismissed,
    /// Asked about or merely named. It is never played, but the bot may ask.
    Named,
    /// Set beside another as a choice.
    Rival,
    /// "I played 7": the move, unless another is named now.
    Reported,
    /// "7".
    Bare,
    /// "I'll take 7".
    Stated,
}

pub(super) struct Claim {
    pub notation: String,
    pub weight: Weight,
    /// The index of its clause.
    pub clause: usize,
}

pub(super) fn claims(clauses: &[Clause], game: &Game) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (index, clause) in clauses.iter().enumerate() {
        let earlier = clauses.get(..index).unwrap_or_default();
        let same_sentence = earlier
            .iter()
            .rev()
            .take(6)
            .take_while(|other| other.sentence == clause.sentence);
        let before: Vec<&Clause> = same_sentence.collect();
        for (place, mention) in clause.mentions.iter().enumerate() {
            let weight = match place {
                0 if continues_a_list(clause, &before, claims.last()) => Weight::Named,
                0 => weigh(mention, clause, &before, game),
                _ => weigh_later(mention, claims.last()),
            };
            claims.push(Claim {
                notation: mention.notation.clone(),
                weight,
                clause: index,
            });
        }
    }
    // "2: forces a block" and "3: keeps the corner" are entries of an analysis.
    let is_entry = |claim: &Claim| {
        claim.weight == Weight::Bare
            && clauses
                .get(claim.clause + 1)
                .is_some_and(|next| next.opener == ":")
    };
    if claims.iter().filter(|claim| is_entry(claim)).count() > 1 {
        claims
            .iter_mut()
            .filter(|claim| is_entry(claim))
            .for_each(|claim| claim.weight = Weight::Named);
    }
    claims
}

/// The 7 and the 9 of "the free corners are 3, 7 and 9".
fn continues_a_list(clause: &Clause, before: &[&Clause], previous: Option<&Claim>) -> bool {
    let ends_in_a_move = |clause: &&Clause| {
        !clause.is_negated()
            && clause
                .mentions
                .last()
                .is_some_and(|last| last.tail.as_str().is_empty())
    };
    one_of(&clause.opener, ",|and")
        && clause
            .mentions
            .first()
            .is_some_and(|first| first.lead.as_str().is_empty())
        && before.first().is_some_and(ends_in_a_move)
        && previous.is_some_and(|claim| claim.weight <= Weight::Named)
}

/// A second mention in one clause: "3 or 7", "7 bottom left", "7 to block 3".
fn weigh_later(mention: &Mentioned, previous: Option<&Claim>) -> Weight {
    let lead = mention.lead.without(FILLERS);
    match previous.map(|claim| claim.weight) {
        _ if mention.lead.has(NEGATIONS) => Weight::Dismissed,
        Some(Weight::Dismissed) | None => Weight::Dismissed,
        Some(Weight::Named) => Weight::Named,
        _ if lead.without(PREPOSITIONS).as_str().is_empty() || lead.has(PREFERENCES) => {
            Weight::Rival
        }
        _ => Weight::Dismissed,
    }
}

/// `before` holds the earlier clauses of the sentence, nearest first.
fn weigh(mention: &Mentioned, clause: &Clause, before: &[&Clause], game: &Game) -> Weight {
    let Mentioned { lead, tail, .. } = mention;
    let theirs = game
        .kind()
        .facts()
        .side_words
        .get(game.side_to_move().other().index())
        .copied()
        .unwrap_or_default();
    let about_them = lead.has("you|your|you're|you'll|you've|you'd|u|ur")
        && !lead.has("i|i'll|i'm|let's|my")
        || lead.starts(theirs) && theirs.len() > 1;
    let denied =
        lead.has(NEGATIONS) && !lead.has(HARMLESS_NEGATIONS) && !lead.ends("no") || lead.is("no");
    let tail_fits = tail_fits(mention, clause);
    // A question in form only.
    let requests = lead.starts("could you|can you|would you|will you")
        && lead.has("put my|place my|mark my|put me|please put|please play|please place");
    if requests && tail_fits && !denied && !clause.conditional && clause.mentions.len() == 1 {
        return Weight::Stated;
    }
    if denied
        || about_them
        || clause.is_aside()
        || mention.is_number && !tail_fits && !tail.starts("is|looks|seems|would|or|might|sounds")
    {
        return Weight::Dismissed;
    }

    let form = form(mention, game);
    let previous = before.first();
    let hedged = lead.has(HEDGES) && !lead.has("would like|would love|should like")
        || tail.starts(HEDGES)
        || tail.starts("or");
    let elsewhen = clause.words.has(OTHER_TIMES) && !tail.has("see you")
        || previous.is_some_and(|clause| clause.words.without(INTERJECTIONS).is(OTHER_TIMES));
    let hearsay = before.iter().any(|clause| clause.words.has(REPORTING));
    if clause.conditional || elsewhen || hearsay {
        return Weight::Named;
    }
    if clause.question || hedged || form.is_none() || !tail_fits {
        let offered = clause.words.has(PREFERENCES)
            || one_of(&clause.opener, "and|then") && lead.without(FILLERS).as_str().is_empty();
        return if offered {
            Weight::Rival
        } else {
            Weight::Named
        };
    }
    match (form, previous) {
        (Some(weight), _) if lead.has(FIRST_PERSON) || lead.has("let me") || lead.starts("my") => {
            weight
        }
        (Some(weight), Some(previous)) => weight.min(allowed_after(previous, clause, before)),
        (Some(weight), None) => weight,
        (None, _) => Weight::Named,
    }
}

/// The most that a clause without its own "I" can weigh, given what it follows.
fn allowed_after(previous: &Clause, clause: &Clause, before: &[&Clause]) -> Weight {
    let (opener, follows_move) = (clause.opener.as_str(), !previous.mentions.is_empty());
    let open_doubt = |clause: &&Clause| {
        clause.mentions.is_empty()
            && (clause.is_negated() && !clause.words.is("no") || clause.words.has(HEDGES))
            && !clause.words.has("sorry")
    };
    let introduces = previous.words.ends(BEFORE_COLON)
        || previous.words.without(INTERJECTIONS).as_str().is_empty()
        || previous.words.has(FIRST_PERSON) && previous.words.ends(MOVE_VERBS);
    match opener {
        "so" | "therefore" | "hence" => Weight::Stated,
        // "Not 3 but 7", against "anything but 7".
        "but"
            if follows_move && previous.is_negated()
                || previous.words.has("no choice|no option") =>
        {
            Weight::Stated
        }
        "but" => Weight::Named,
        _ if follows_move && previous.is_negated() && opener == "," => Weight::Stated,
        // A gloss or a list. It must agree with the move before it, and falls with it.
        _ if follows_move && previous.words.has("you|your") && opener != "," => Weight::Dismissed,
        "(" if follows_move => Weight::Rival,
        "and" | "then" if follows_move => Weight::Rival,
        "(" => Weight::Named,
        ":" if !introduces || previous.words.has("your|last|previous") => Weight::Named,
        _ if before.iter().any(open_doubt) => Weight::Named,
        _ => Weight::Stated,
    }
}

fn tail_fits(mention: &Mentioned, clause: &Clause) -> bool {
    let tail = &mention.tail;
    let led = !mention.lead.without(INTERJECTIONS).as_str().is_empty();
    // "9 to 5" is a range.
    let before_another = clause.mentions.len() > 1
        && (led || !tail.is("to"))
        && tail
            .without(FILLERS)
            .without(PREPOSITIONS)
            .without("or")
            .as_str()
            .is_empty();
    let dangling = tail.without("is|of|for").as_str().is_empty() && !tail.as_str().is_empty();
    tail.without(AFTER_MOVE).as_str().is_empty()
        && !dangling
        && !tail.starts("of you|time|round|x|sir")
        || tail.is("x")
        || tail.without("square|cell|corner").is(CLAIMS)
        || before_another
        || tail
            .without("please|now|square|cell|corner|one")
            .starts(RUN_ONS)
            && (led || !tail.starts("for|in|on|as|with|to"))
        || tail.starts("instead of|rather than|not")
}

/// Whether the words before a mention commit to it.
fn form(mention: &Mentioned, game: &Game) -> Option<Weight> {
    let own_side = game
        .kind()
        .facts()
        .side_words
        .get(game.side_to_move().index())
        .copied()
        .unwrap_or_default();
    let lead = mention.lead.list();
    let padding = |word: &&&str| {
        [FILLERS, PREPOSITIONS, own_side]
            .iter()
            .any(|table| one_of(word, table))
    };
    let padded = lead.iter().rev().take_while(padding).count();
    // A word such as "mark" or "move" may be padding or the verb, so every split is tried.
    (0..=padded)
        .filter_map(|count| {
            let (head, between) = lead.split_at_checked(lead.len() - count)?;
            form_of(head, &Words::of(between.iter().copied()), mention, own_side)
        })
        .max()
}

fn form_of(head: &[&str], between: &Words, mention: &Mentioned, own_side: Table) -> Option<Weight> {
    let names_cell =
        between.has(CELL_NOUNS) || between.has(own_side) && !between.has("a") || !mention.is_number;
    // "That one" and "the first one" are no numbers.
    if mention.is_number
        && between.ends(
            "that|good|old|next|first|second|free|empty|open|corner|edge|side|a|an|my|me|you|of",
        )
        && !between.ends("good old")
    {
        return None;
    }
    let plain = Words::of(head.iter().copied()).without(INTERJECTIONS);
    if plain.as_str().is_empty() {
        return (names_cell || !between.has(PREPOSITIONS))
            .then_some(Weight::Bare)
            .filter(|_| !between.has("you|that|it"));
    }
    if plain.has(DECLARATIONS)
        && plain
            .without(DECLARATIONS)
            .without(COPULAS)
            .without(own_side)
            .without("my")
            .as_str()
            .is_empty()
        || plain.is("it's|it is") && mention.tail.is("for me")
        || plain.is("it has to be|has to be|gotta be|it's gotta be|it must be")
    {
        return Some(Weight::Stated);
    }

    let (verb, before) = head.split_last()?;
    // In "he tells me to play 6", "me" is not who decides.
    let lets_me = before
        .windows(2)
        .position(|pair| pair == ["let", "me"])
        .map(|at| at + 1);
    let subject = before
        .iter()
        .rposition(|word| one_of(word, FIRST_PERSON))
        .max(lets_me);
    let rest = Words::of(before.iter().skip(subject.map_or(0, |at| at + 1)).copied());
    let only_auxiliaries = rest
        .without(AUXILIARIES)
        .without(INTERJECTIONS)
        .without(own_side)
        .without("my|mark|piece|stone")
        .as_str()
        .is_empty();
    let hearsay = Words::of(before.iter().copied()).has(REPORTING)
        || Words::of(before.iter().copied()).has("think i'd|thought|hope|bet|expect");
    // "I'll play in 5" may be minutes.
    let timed = !names_cell
        && (between.ends("in|from|between")
            || between.ends("at")
                && (one_of(
                    verb,
                    "go|going|start|starting|begin|finish|open|try|kick|land|lands|head|heading|park|write|pick|drop|lock",
                ) || before
                    .iter()
                    .any(|word| one_of(word, "let's|lets|we|we'll"))));
    let weight = match verb {
        _ if !only_auxiliaries || hearsay || timed => return None,
        // "I'm heading to the centre" may be a trip to town.
        _ if one_of(verb, "head|heading|park|parking|land|lands|write")
            && !between.has("for")
            && !Words::of(head.iter().copied()).has(own_side)
            && !between.has(own_side) =>
        {
            return None;
        }
        _ if one_of(verb, "win|finish|stick|settle|opt") && !between.has(PREPOSITIONS) => {
            return None;
        }
        _ if one_of(
            verb,
            "block|blocking|want|like|think|guess|do|say|win|finish|drop|add",
        ) && subject.is_none() =>
        {
            Weight::Named
        }
        _ if one_of(verb, "like") && !Words::of(before.iter().copied()).has("i'd|would") => {
            return None;
        }
        _ if one_of(verb, MOVE_VERBS)
            || one_of(verb, ANSWER_VERBS) && (between.has("with") || names_cell) =>
        {
            Weight::Stated
        }
        // "Give me 5" may be minutes too.
        _ if one_of(verb, "give|gimme") && (names_cell || !one_of(&mention.notation, "1|2|5")) => {
            Weight::Stated
        }
        _ if one_of(verb, "have|help")
            && subject.is_some()
            && before
                .iter()
                .any(|word| one_of(word, "i'll|will|shall|let")) =>
        {
            Weight::Stated
        }
        _ if one_of(verb, PAST_VERBS)
            && (subject.is_some() || before.is_empty() && (names_cell || *verb == "decided")) =>
        {
            Weight::Reported
        }
        // Chess has verbs of its own inside the mention: "I castle kingside".
        _ if one_of(verb, "i|i'll") && !mention.is_number && between.as_str().is_empty() => {
            Weight::Stated
        }
        _ => return None,
    };
    Some(weight).filter(|&weight| weight > Weight::Named)
}
