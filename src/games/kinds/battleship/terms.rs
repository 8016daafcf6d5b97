//! The words of battleship in the lexicons.

use crate::text::terms;

terms! {
    /// Answers to a shot, how a ship lies, and "ships placed".
    pub(super) enum BattleWord in "battleship" { Miss, Hit, Sunk,
/// What denies a sinking: "almost".
Afloat, Across, Down, Placed }

    /// The ships of every fleet.
    pub(super) enum Ship in "ships" { Carrier, Battleship, Cruiser, Submarine, Destroyer, Patrol }
}

impl Ship {
    /// As in `Sea::ships`, and in our mails.
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}
