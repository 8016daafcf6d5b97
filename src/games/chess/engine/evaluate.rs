//! What a chess position is worth: a sum of weighted terms, blended from middlegame to ending.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};

use super::exchange::attacks;
use super::node::Node;
use super::terms::*;

/// The phase with every piece on the board.
pub(super) const OPENING: i32 = 24;
/// The scale of a position that is as winnable as it looks.
pub(super) const FULL_SCALE: i32 = 16;
const PIECES: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// For the side to move.
pub(super) fn evaluate(node: &Node) -> i32 {
    let (board, mut sum) = (&node.board, node.placed);
    each_term(board, &mut |term, times| sum += node.weights[term] * times);
    let ((middlegame, ending), phase) = (unpack(sum), phase(board));
    let score = (middlegame * phase + ending * (OPENING - phase)) / OPENING;
    let leader = if score > 0 {
        Color::White
    } else {
        Color::Black
    };
    let mut lead = score.abs() * scale(board, leader) / FULL_SCALE;
    if lead > 350 && force(board, !leader) <= 2 {
        let (hunter, hunted) = (board.king(leader), board.king(!leader));
        lead += 12 * (6 - centrality(hunted)) + 10 * (7 - distance(hunter, hunted));
    }
    // An advantage fades as the fiftieth move nears, which urges progress.
    lead = lead * (200 - i32::from(board.halfmove_clock())) / 200;
    if leader == board.side_to_move() {
        lead
    } else {
        -lead
    }
}

pub(super) fn phase(board: &Board) -> i32 {
    (force(board, Color::White) + force(board, Color::Black)).min(OPENING)
}

/// How much of its advantage `leader` can hope to turn into a win.
pub(super) fn scale(board: &Board, leader: Color) -> i32 {
    let (own, other) = (force(board, leader), force(board, !leader));
    let pawns = board.colored_pieces(leader, Piece::Pawn);
    let bishops = board.pieces(Piece::Bishop);
    let Some(pawn) = pawns.next_square() else {
        let has_two_knights = own == 2 && board.colored_pieces(leader, Piece::Knight).len() == 2;
        let is_lone_rook = own == 2 && other == 0;
        let is_drawn = (own - other <= 1 && !is_lone_rook) || has_two_knights;
        return if is_drawn { 2 } else { FULL_SCALE };
    };
    if own > 1 {
        return FULL_SCALE;
    }
    let (file, defender) = (pawn.file().bitboard(), board.king(!leader));
    let is_before =
        |it: Square| (ahead(it, leader) & (file | pawn.file().adjacent())).has(defender);
    if pawns.is_subset(file) && pawns.iter().all(is_before) {
        // A king in front holds against a rook's pawn, unless a bishop can drive it from the corner.
        let corner = Square::new(pawn.file(), cozy_chess::Rank::Eighth.relative_to(leader));
        let own_bishops = bishops & board.colors(leader);
        let is_wrong_bishop = own_bishops.iter().any(|it| !shade(it).has(corner));
        if matches!(pawn.file(), File::A | File::H) && (own == 0 || is_wrong_bishop) {
            return 0;
        }
        let is_unled = rank(board.king(leader), leader) <= rank(pawn, leader);
        if own == 0 && pawns.len() == 1 && is_unled && file.has(defender) {
            return 1;
        }
    }
    let are_opposite = bishops.len() == 2 && (bishops & BitBoard::DARK_SQUARES).len() == 1;
    if own == 1 && other == 1 && are_opposite {
        FULL_SCALE / 2
    } else {
        FULL_SCALE
    }
}

/// Calls `add` with each term but material and placement, and how often White has it more than Black.
pub(super) fn each_term(board: &Board, add: &mut impl FnMut(usize, i32)) {
    let white = Reach::of(board, Color::White, add);
    let black = Reach::of(board, Color::Black, &mut |term, times| add(term, -times));
    side(board, Color::White, [&white, &black], add);
    side(board, Color::Black, [&black, &white], &mut |term, times| {
        add(term, -times)
    });
}

/// The squares that one side attacks.
struct Reach {
    by: [BitBoard; 6],
    all: BitBoard,
    twice: BitBoard,
}

impl Reach {
    /// Adds the terms of single pieces on the way.
    fn of(board: &Board, color: Color, add: &mut impl FnMut(usize, i32)) -> Reach {
        let [own, enemy] = [color, !color].map(|it| board.colored_pieces(it, Piece::Pawn));
        let mut by = [BitBoard::EMPTY; 6];
        by[Piece::Pawn as usize] = pawn_attacks(own, color);
        by[Piece::King as usize] = get_king_moves(board.king(color));
        let (mut all, mut twice) = (by[0] | by[5], by[0] & by[5]);

        let stuck = own & forward(board.occupied(), !color);
        let open = !(stuck | board.king(color).bitboard() | pawn_attacks(enemy, !color));
        let around = get_king_moves(board.king(!color));
        let (zone, mut attackers) = (around | forward(around, !color), 0);
        let queens = board.colored_pieces(color, Piece::Queen);
        for (index, piece) in PIECES.into_iter().enumerate() {
            for square in board.colored_pieces(color, piece) {
                let reach = attacks(piece, color, square, board.occupied() ^ queens);
                twice |= all & reach;
                all |= reach;
                by[piece as usize] |= reach;
                add(MOBILITY[index] + (reach & open).len() as usize, 1);
                add(KING_ATTACK + index, count(reach & zone));
                attackers += usize::from(!reach.is_disjoint(zone));
                let file = square.file().bitboard();
                if piece == Piece::Rook && own.is_disjoint(file) {
                    add(
                        if enemy.is_disjoint(file) {
                            ROOK_OPEN
                        } else {
                            ROOK_HALF_OPEN
                        },
                        1,
                    );
                } else if piece == Piece::Bishop {
                    add(BISHOP_PAWNS, count(own & shade(square)));
                }
                if index < 2 && by[0].has(square) && rank(square, color) >= 3 {
                    let can_be_driven_off = enemy & square.file().adjacent() & ahead(square, color);
                    add(OUTPOST + index, i32::from(can_be_driven_off.is_empty()));
                }
            }
        }
        add(
            KING_ATTACKERS + 5 * usize::from(!queens.is_empty()) + attackers.min(4),
            1,
        );
        Reach { by, all, twice }
    }
}

fn side(board: &Board, color: Color, reach: [&Reach; 2], add: &mut impl FnMut(usize, i32)) {
    add(TEMPO, i32::from(board.side_to_move() == color));
    add(
        BISHOP_PAIR,
        i32::from(board.colored_pieces(color, Piece::Bishop).len() >= 2),
    );
    pawns(board, color, reach[1], add);
    threats(board, color, reach, add);
    shelter(board, color, add);
}

fn pawns(board: &Board, color: Color, theirs: &Reach, add: &mut impl FnMut(usize, i32)) {
    let [own, enemy] = [color, !color].map(|it| board.colored_pieces(it, Piece::Pawn));
    let defended = pawn_attacks(own, color);
    let beside = BitBoard((own - File::H.bitboard()).0 << 1);
    for pawn in own {
        let (file, rank, front) = (pawn.file(), rank(pawn, color).min(6), ahead(pawn, color));
        add(DEFENDED + rank, i32::from(defended.has(pawn)));
        add(PHALANX + rank, i32::from(beside.has(pawn)));
        add(ISOLATED, i32::from(own.is_disjoint(file.adjacent())));
        if !own.is_disjoint(file.bitboard() & front) {
            add(DOUBLED, 1);
        } else if enemy.is_disjoint(front & (file.bitboard() | file.adjacent()))
            && let Some(stop) = forward(pawn.bitboard(), color).next_square()
        {
            add(PASSED + rank, 1);
            add(
                PASSED_FREE + rank,
                i32::from(!(board.occupied() | theirs.all).has(stop)),
            );
            add(
                PASSED_OWN_KING + rank,
                distance(board.king(color), stop) - 3,
            );
            add(
                PASSED_ENEMY_KING + rank,
                distance(board.king(!color), stop) - 3,
            );
        }
    }
}

fn threats(board: &Board, color: Color, reach: [&Reach; 2], add: &mut impl FnMut(usize, i32)) {
    let ([ours, theirs], king) = (reach, board.king(!color));
    let victims = board.colors(!color) ^ king.bitboard();
    let unguarded = victims - (board.pieces(Piece::Pawn) & theirs.by[0]);
    for (index, attacked) in [ours.by[0], ours.by[1] | ours.by[2], ours.by[3]]
        .into_iter()
        .enumerate()
    {
        for victim in (attacked & unguarded)
            .iter()
            .filter_map(|it| board.piece_on(it))
        {
            add(THREAT + 5 * index + victim as usize, 1);
        }
    }
    add(HANGING, count((victims & ours.all) - theirs.all));
    let pushes = forward(board.colored_pieces(color, Piece::Pawn), color) - board.occupied();
    let pushes = (pushes - theirs.by[0]) & (ours.all | !theirs.all);
    add(
        PUSH_THREAT,
        count((pawn_attacks(pushes, color) & victims) - board.pieces(Piece::Pawn)),
    );

    let weak = (ours.all - theirs.twice) & (!theirs.all | theirs.by[4] | theirs.by[5]);
    add(WEAK_BY_KING, count(weak & theirs.by[5]));
    let safe = (!theirs.all | (weak & ours.twice)) - board.colors(color);
    for (index, piece) in PIECES.into_iter().enumerate() {
        let checks = attacks(piece, color, king, board.occupied()) & ours.by[piece as usize];
        add(SAFE_CHECK + index, count(checks & safe).min(2));
    }
}

fn shelter(board: &Board, color: Color, add: &mut impl FnMut(usize, i32)) {
    let king = board.king(color);
    let middle = (king.file() as usize).clamp(1, 6);
    for file in (middle - 1..=middle + 1).map(File::index) {
        let front = board.pieces(Piece::Pawn) & file.bitboard() & ahead(king, color);
        let nearest = |owner: Color| {
            let pawns = (front & board.colors(owner)).iter();
            let ranks = pawns.map(|it| rank(it, color) - rank(king, color)).min();
            ranks.filter(|&ranks| ranks <= 3).unwrap_or(0)
        };
        add(
            SHELTER + 4 * usize::from(file != king.file()) + nearest(color),
            1,
        );
        add(STORM + nearest(!color), 1);
    }
}

fn force(board: &Board, color: Color) -> i32 {
    let [knights, bishops, rooks, queens] = PIECES.map(|it| count(board.colored_pieces(color, it)));
    knights + bishops + 2 * rooks + 4 * queens
}

fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White {
        squares.0 << 8
    } else {
        squares.0 >> 8
    })
}

pub(super) fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    let sideways = (pawns - File::A.bitboard()).0 >> 1 | (pawns - File::H.bitboard()).0 << 1;
    forward(BitBoard(sideways), color)
}

/// Every square on the ranks in front of `square`.
fn ahead(square: Square, color: Color) -> BitBoard {
    let below = (1u64 << (8 * square.rank() as u32)) - 1;
    BitBoard(if color == Color::White {
        !below << 8
    } else {
        below
    })
}

/// Every square of the same colour.
fn shade(square: Square) -> BitBoard {
    let dark = BitBoard::DARK_SQUARES;
    if dark.has(square) { dark } else { !dark }
}

fn rank(square: Square, color: Color) -> usize {
    square.rank().relative_to(color) as usize
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

fn distance(one: Square, other: Square) -> i32 {
    let files = one.file() as i32 - other.file() as i32;
    files
        .abs()
        .max((one.rank() as i32 - other.rank() as i32).abs())
}
