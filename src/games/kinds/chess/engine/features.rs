//! What the network is told besides where the men stand: their mobility, the threats, and the state of kings and pawns.
//!
//! All is inlined, so that it is compiled for each processor that `network::score` is.

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_king_moves};

use super::exchange::attacks;
use super::squares::{beside, distance, forward, front_span, rank, shade};

/// Each kind has a value below 64.
#[derive(Clone, Copy)]
enum FeatureGroup {
    Mobility,
    Threat,
    KingAttack,
    KingShelter,
    Placement,
    PawnStructure,
    PasserPath,
    PasserEscort,
    PasserChase,
}

const KINDS: usize = FeatureGroup::PasserChase as usize + 1;
pub(super) const FEATURES: usize = 2 * KINDS * 64;

/// A man has at most four features, and a side three more.
pub(super) type Features = ArrayVec<u16, { 2 * (4 * 16 + 3) }>;

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
struct Reach {
    by_piece: [BitBoard; 6],
    once: BitBoard,
    twice: BitBoard,
}

impl Reach {
    fn add(&mut self, piece: Piece, squares: BitBoard) {
        self.by_piece[piece as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }
}

struct Survey<'a> {
    board: &'a Board,
    reaches: [Reach; 2],
    found: &'a mut Features,
}

/// Adds the features of both sides, numbered as the side to move sees them.
#[inline(always)]
pub(super) fn features(board: &Board, found: &mut Features) {
    let reaches = Color::ALL.map(|color| {
        let mut reach = Reach::default();
        let pawns = board.colored_pieces(color, Piece::Pawn);
        reach.add(Piece::Pawn, beside(forward(pawns, color)));
        reach.add(Piece::King, get_king_moves(board.king(color)));
        reach
    });
    let mut survey = Survey {
        board,
        reaches,
        found,
    };
    for color in Color::ALL {
        survey.pieces(color, Piece::Knight);
        survey.pieces(color, Piece::Bishop);
        survey.pieces(color, Piece::Rook);
        survey.pieces(color, Piece::Queen);
    }
    for color in Color::ALL {
        survey.threats(color);
        survey.king_attack(color);
        survey.pawns(color);
    }
}

impl Survey<'_> {
    #[inline(always)]
    fn note(&mut self, color: Color, kind: FeatureGroup, value: usize) {
        let is_theirs = usize::from(color != self.board.side_to_move());
        self.found
            .push(((is_theirs * KINDS + kind as usize) * 64 + value) as u16);
    }

    fn reaches(&self, color: Color) -> [Reach; 2] {
        [self.reaches[color as usize], self.reaches[!color as usize]]
    }

    #[inline(always)]
    fn pieces(&mut self, color: Color, piece: Piece) {
        let board = self.board;
        let [own_pawns, their_pawns] =
            [color, !color].map(|it| board.colored_pieces(it, Piece::Pawn));
        let theirs = self.reaches[!color as usize].by_piece;
        let safe = !(own_pawns | theirs[Piece::Pawn as usize]);
        let zone = theirs[Piece::King as usize] | forward(theirs[Piece::King as usize], !color);
        let first = 16 * (piece as usize - 1);
        for square in board.colored_pieces(color, piece) {
            let squares = attacks(piece, color, square, board.occupied());
            self.reaches[color as usize].add(piece, squares);
            let mobility = count(squares & safe) >> usize::from(piece == Piece::Queen);
            self.note(color, FeatureGroup::Mobility, first + mobility);
            if !squares.is_disjoint(zone) {
                self.note(
                    color,
                    FeatureGroup::KingAttack,
                    first + count(squares & zone),
                );
            }
            let file = square.file().bitboard();
            let placement = match piece {
                Piece::Knight => {
                    let is_outpost = !beside(front_span(their_pawns, !color)).has(square);
                    2 * rank(square, color) + usize::from(is_outpost)
                }
                Piece::Bishop => count(own_pawns & shade(square)),
                Piece::Rook => {
                    2 * usize::from(own_pawns.is_disjoint(file))
                        + usize::from(their_pawns.is_disjoint(file))
                }
                _ => continue,
            };
            self.note(color, FeatureGroup::Placement, first + placement);
        }
    }

    /// Each man that `color` attacks: what it is, its cheapest attacker, and whether it is well defended.
    #[inline(always)]
    fn threats(&mut self, color: Color) {
        let [ours, theirs] = self.reaches(color);
        let held =
            theirs.by_piece[Piece::Pawn as usize] | theirs.twice | (theirs.once & !ours.twice);
        let targets = self.board.colors(!color) & ours.once;
        for square in targets - self.board.pieces(Piece::King) {
            let victim = first_with(Piece::ALL.map(|it| self.board.pieces(it)), square);
            let attacker = first_with(ours.by_piece, square);
            self.note(
                color,
                FeatureGroup::Threat,
                12 * victim + 2 * attacker + usize::from(held.has(square)),
            );
        }
    }

    /// Which pieces of `color` can check safely, and how many squares by the other king are weak, or free.
    #[inline(always)]
    fn king_attack(&mut self, color: Color) {
        let (board, [ours, theirs]) = (self.board, self.reaches(color));
        let (king, ring) = (board.king(!color), theirs.by_piece[Piece::King as usize]);
        let weak = ring & ours.once & !theirs.twice;
        let safe = (!theirs.once | (weak & ours.twice)) - board.colors(color);
        let [knight, bishop, rook] = [Piece::Knight, Piece::Bishop, Piece::Rook]
            .map(|it| attacks(it, color, king, board.occupied()));
        let checks = [knight, bishop, rook, bishop | rook]
            .into_iter()
            .zip(&ours.by_piece[1..]);
        let checks = checks.fold(0, |bits, (from, &reach)| {
            2 * bits + usize::from(!safe.is_disjoint(from & reach))
        });
        let flights = count(ring - board.colors(!color) - ours.once);
        self.note(
            color,
            FeatureGroup::KingShelter,
            4 * count(weak).min(3) + flights.min(3),
        );
        let shield = (ring | forward(ring, !color)) & board.colored_pieces(!color, Piece::Pawn);
        self.note(
            color,
            FeatureGroup::KingShelter,
            16 + 16 * count(shield).saturating_sub(1).min(2) + checks,
        );
    }

    #[inline(always)]
    fn pawns(&mut self, color: Color) {
        let (board, [ours, theirs]) = (self.board, self.reaches(color));
        let [own, other] = [color, !color].map(|it| board.colored_pieces(it, Piece::Pawn));
        let (ahead, behind) = (front_span(own, color), front_span(own, !color));
        let isolated = count(own - beside(own | ahead | behind));
        self.note(
            color,
            FeatureGroup::PawnStructure,
            8 * isolated.min(7) + count(own & ahead),
        );
        let barred = front_span(other, !color);
        for pawn in own - barred - beside(barred) - behind {
            let (first, path) = (8 * rank(pawn, color), front_span(pawn.bitboard(), color));
            let stop = forward(pawn.bitboard(), color);
            let hindrance = match () {
                _ if !stop.is_disjoint(board.colors(!color)) => 3,
                _ if !stop.is_disjoint(theirs.once - ours.once) => 2,
                _ => usize::from(!path.is_disjoint(theirs.once | board.colors(!color))),
            };
            self.note(
                color,
                FeatureGroup::PasserPath,
                first + 2 * hindrance + usize::from(ours.once.has(pawn)),
            );
            let stop = stop.next_square().unwrap_or(pawn);
            self.note(
                color,
                FeatureGroup::PasserEscort,
                first + distance(board.king(color), stop),
            );
            self.note(
                color,
                FeatureGroup::PasserChase,
                first + distance(board.king(!color), stop),
            );
        }
    }
}

fn count(squares: BitBoard) -> usize {
    squares.len() as usize
}

/// This has no branch to mispredict, unlike a search.
pub(super) fn first_with(sets: [BitBoard; 6], square: Square) -> usize {
    let bits = sets
        .iter()
        .rev()
        .fold(0, |bits, set| 2 * bits + u32::from(set.has(square)));
    bits.trailing_zeros() as usize
}
