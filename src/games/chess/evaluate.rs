//! What a chess position is worth: material, activity, pawns and the kings, blended from middlegame to ending.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};

use super::order::attacks;

/// A term's worth in the middlegame and in the ending, in hundredths of a pawn.
type Term = (i32, i32);

const MATERIAL: [Term; 5] = [
    (85, 110),
    (330, 310),
    (340, 325),
    (470, 550),
    (1_000, 1_000),
];
/// For knight, bishop, rook and queen: each square it reaches, beyond the usual number.
const MOBILITY: [(Term, i32); 4] = [((5, 4), 4), ((5, 5), 6), ((3, 4), 6), ((1, 3), 12)];
/// For the same pieces: each step towards the centre.
const CENTRE: [Term; 4] = [(8, 7), (4, 3), (1, 0), (0, 5)];
/// For the same pieces: each square they attack beside the enemy king.
const MENACE: [i32; 4] = [2, 2, 3, 4];
/// By rank.
const PASSED_PAWN: [Term; 8] = [
    (0, 0),
    (0, 8),
    (2, 12),
    (8, 26),
    (22, 50),
    (45, 95),
    (80, 160),
    (0, 0),
];
/// By file, for a king on its first rank.
const KING_HOME: [i32; 8] = [15, 30, 15, -15, -5, -10, 30, 20];
const ISOLATED_PAWN: Term = (-10, -12);
const DOUBLED_PAWN: Term = (-8, -18);
const DEFENDED_PAWN: Term = (7, 6);
const BISHOP_PAIR: Term = (28, 48);
const ROOK_WITHOUT_PAWN: Term = (15, 6);
const ATTACKED_BY_PAWN: Term = (-35, -30);
const UNDEVELOPED: Term = (-12, 0);
const SHIELD_PAWN: Term = (13, 0);
const TEMPO: i32 = 12;
/// The phase with every piece on the board.
const OPENING: i32 = 24;

#[derive(Default)]
struct Sum(i32, i32);

impl Sum {
    fn add(&mut self, (middlegame, ending): Term, times: i32) {
        self.0 += middlegame * times;
        self.1 += ending * times;
    }
}

/// For the side to move.
pub(super) fn evaluate(board: &Board) -> i32 {
    let us = board.side_to_move();
    let phase = (force(board, us) + force(board, !us)).min(OPENING);
    let blend =
        |Sum(middlegame, ending): Sum| (middlegame * phase + ending * (OPENING - phase)) / OPENING;
    let mut score = blend(side(board, us)) - blend(side(board, !us));

    let leader = if score > 0 { us } else { !us };
    if board.colored_pieces(leader, Piece::Pawn).is_empty()
        && force(board, leader) - force(board, !leader) <= 1
    {
        score /= 8; // A minor piece ahead, without pawns, seldom wins.
    } else if score.abs() > 350 && force(board, !leader) <= 2 {
        let (hunter, hunted) = (board.king(leader), board.king(!leader));
        score +=
            score.signum() * (12 * (6 - centrality(hunted)) + 10 * (7 - distance(hunter, hunted)));
    }
    // An advantage fades as the fiftieth move nears, which urges progress.
    score * (200 - i32::from(board.halfmove_clock())) / 200 + TEMPO
}

fn force(board: &Board, color: Color) -> i32 {
    let count = |piece: Piece| board.colored_pieces(color, piece).len() as i32;
    count(Piece::Knight) + count(Piece::Bishop) + 2 * count(Piece::Rook) + 4 * count(Piece::Queen)
}

fn side(board: &Board, color: Color) -> Sum {
    let mut sum = Sum::default();
    pawns(board, color, &mut sum);
    pieces(board, color, &mut sum);
    king(board, color, &mut sum);
    sum
}

fn pawns(board: &Board, color: Color, sum: &mut Sum) {
    let (own, enemy) = (
        board.colored_pieces(color, Piece::Pawn),
        board.colored_pieces(!color, Piece::Pawn),
    );
    sum.add(MATERIAL[0], own.len() as i32);
    sum.add(
        DEFENDED_PAWN,
        (pawn_attacks(board, color) & own).len() as i32,
    );
    for pawn in own {
        let (file, rank, front) = (pawn.file(), rank(pawn, color), ahead(pawn, color));
        let central = [0, 0, 3, 8, 8, 1, -1, 0][file as usize];
        sum.add((central, 2), rank.min(4) - 1);
        sum.add(ISOLATED_PAWN, i32::from((own & file.adjacent()).is_empty()));
        let doubled = !(own & file.bitboard() & front).is_empty();
        sum.add(DOUBLED_PAWN, i32::from(doubled));
        if !doubled && (enemy & front & (file.bitboard() | file.adjacent())).is_empty() {
            let stop = pawn
                .try_offset(0, if color == Color::White { 1 } else { -1 })
                .unwrap_or(pawn);
            let (middlegame, ending) = PASSED_PAWN[rank as usize];
            sum.add((middlegame, ending / 3), 1);
            sum.add(
                (0, ending / 3),
                if board.occupied().has(stop) { 1 } else { 2 },
            );
            let escort = 2 * distance(board.king(!color), stop) - distance(board.king(color), stop);
            sum.add((0, escort * 2), (rank - 2).max(0));
        }
    }
}

fn pieces(board: &Board, color: Color, sum: &mut Sum) {
    let unsafe_squares = pawn_attacks(board, !color);
    let open = !(board.colors(color) | unsafe_squares);
    let court = get_king_moves(board.king(!color));
    let (mut menace, mut attackers) = (0, 0);
    for (index, piece) in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen]
        .into_iter()
        .enumerate()
    {
        for square in board.colored_pieces(color, piece) {
            let reach = attacks(piece, color, square, board.occupied());
            let (mobility, usual) = MOBILITY[index];
            sum.add(MATERIAL[index + 1], 1);
            sum.add(mobility, (reach & open).len() as i32 - usual);
            sum.add(CENTRE[index], centrality(square) - 3);
            sum.add(ATTACKED_BY_PAWN, i32::from(unsafe_squares.has(square)));
            menace += MENACE[index] * (reach & court).len() as i32;
            attackers += i32::from(!(reach & court).is_empty());
            if piece == Piece::Rook {
                let on_file = board.pieces(Piece::Pawn) & square.file().bitboard();
                sum.add(
                    ROOK_WITHOUT_PAWN,
                    i32::from(on_file.is_disjoint(board.colors(color)))
                        + i32::from(on_file.is_empty()),
                );
            } else if piece != Piece::Queen {
                sum.add(UNDEVELOPED, i32::from(rank(square, color) == 0));
            }
        }
    }
    sum.add(
        BISHOP_PAIR,
        i32::from(board.colored_pieces(color, Piece::Bishop).len() >= 2),
    );
    let with_queen = i32::from(!board.colored_pieces(color, Piece::Queen).is_empty());
    sum.add(((menace * attackers * (1 + with_queen)).min(400), 0), 1);
}

fn king(board: &Board, color: Color, sum: &mut Sum) {
    let (king, pawns) = (board.king(color), board.colored_pieces(color, Piece::Pawn));
    sum.add(
        (
            KING_HOME[king.file() as usize] - 25 * rank(king, color).min(4),
            11 * centrality(king),
        ),
        1,
    );
    sum.add(
        SHIELD_PAWN,
        (get_king_moves(king) & ahead(king, color) & pawns).len() as i32,
    );
    sum.add(
        SHIELD_PAWN,
        -2 * i32::from(pawns.is_disjoint(king.file().bitboard())),
    );
}

fn pawn_attacks(board: &Board, color: Color) -> BitBoard {
    let pawns = board.colored_pieces(color, Piece::Pawn);
    let sideways = (pawns - File::A.bitboard()).0 >> 1 | (pawns - File::H.bitboard()).0 << 1;
    BitBoard(if color == Color::White {
        sideways << 8
    } else {
        sideways >> 8
    })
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

fn rank(square: Square, color: Color) -> i32 {
    square.rank().relative_to(color) as i32
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

fn distance(one: Square, other: Square) -> i32 {
    (one.file() as i32 - other.file() as i32)
        .abs()
        .max((one.rank() as i32 - other.rank() as i32).abs())
}
