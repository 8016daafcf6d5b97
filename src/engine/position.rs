//! What the search asks of a game.

/// The score of a game won on the spot. A win in `n` moves scores `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// Scores beyond this are proofs, never estimates.
pub(crate) const DECISIVE: i32 = WIN - 1_000;
/// Scores beyond this count the plies to a win, which short of [`DECISIVE`] is only likely.
pub(crate) const WON: i32 = 20_000;
/// The score of one pawn or one box.
pub(crate) const POINT: i32 = 100;
/// Candidates of at least this priority are never pruned or reduced.
pub(crate) const TACTICAL: i32 = 1 << 24;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Moves first: X, White or A.
    First,
    /// Moves second: O, Black or B.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub(crate) fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// 1, 0 or -1 for `side`.
    pub(crate) fn margin(self, side: Side) -> i32 {
        match self {
            Outcome::Won(winner) if winner == side => 1,
            Outcome::Won(_) => -1,
            Outcome::Draw => 0,
        }
    }
}

/// A move, in a code that only its game can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(pub u32);

impl Move {
    pub fn at(index: usize) -> Move {
        Move(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move worth trying; higher priorities are tried first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub mv: Move,
    pub priority: i32,
}

/// The shortcuts that suit a game. They bend estimates, but never a proof.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// How many quiet moves to try with so much depth left.
    pub breadth: fn(i32) -> usize,
    /// Whether late moves get a shallower search first.
    pub reduces: bool,
    /// Whether a move that was good elsewhere in the tree is likely to be good here.
    pub learns_order: bool,
}

impl Tuning {
    pub const EXHAUSTIVE: Tuning = Tuning {
        breadth: |_| usize::MAX,
        reduces: false,
        learns_order: true,
    };
}

/// What can be played, by whom, and when it is over.
pub(crate) trait Rules {
    fn side_to_move(&self) -> Side;

    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move of an unfinished game.
    fn legal_moves(&self) -> Vec<Move>;

    fn play(&mut self, mv: Move);
}

/// A game as the search sees it. Every score and margin is for the side to move, and every move fits 16 bits.
pub(crate) trait Position: Rules {
    /// Takes back `mv`, which must be the last move played.
    fn undo(&mut self, mv: Move);

    /// Equal for positions with the same future, whatever their [`Position::lead`].
    fn key(&self) -> u64;

    /// Adds the moves to search. A move may be left out only if another is provably as good.
    fn candidates(&self, out: &mut Vec<Candidate>);

    /// An estimate, in hundredths of a [`POINT`].
    fn evaluate(&self) -> i32;

    /// The exact score, if the game is over or as good as over.
    fn settled(&self) -> Option<i32> {
        self.outcome()
            .map(|outcome| WIN * outcome.margin(self.side_to_move()))
    }

    /// Whether searching to the very end could succeed.
    fn provable(&self) -> bool;

    /// The least and the most that the final margin can be. They meet when the game is over.
    fn bounds(&self) -> (i32, i32) {
        self.outcome()
            .map(|outcome| outcome.margin(self.side_to_move()))
            .map_or((-1, 1), |margin| (margin, margin))
    }

    /// The part of the final margin that is already won.
    fn lead(&self) -> i32 {
        0
    }

    fn tuning(&self) -> Tuning {
        Tuning::EXHAUSTIVE
    }

    /// Whether something must be dealt with first, so that an estimate would mislead.
    fn urgent(&self) -> bool {
        false
    }

    /// The length of a win by threats alone. Each position tried takes one from `effort`.
    fn win_by_threats(&mut self, _effort: &mut u32) -> Option<i32> {
        None
    }
}

/// Spreads a number over 64 bits, for position keys (the SplitMix64 finaliser).
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
