//! The seven powers.

use super::province::{Province, Provinces};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Power {
    Austria,
    England,
    France,
    Germany,
    Italy,
    Russia,
    Turkey,
}

impl Power {
    pub const ALL: [Power; 7] = {
        use Power::*;
        [Austria, England, France, Germany, Italy, Russia, Turkey]
    };

    /// The centres in which it begins, and in which alone it may build.
    pub fn homes(self) -> Provinces {
        use Province::*;
        match self {
            Power::Austria => Bud | Tri | Vie,
            Power::England => Edi | Lon | Lvp,
            Power::France => Bre | Mar | Par,
            Power::Germany => Ber | Kie | Mun,
            Power::Italy => Nap | Rom | Ven,
            Power::Russia => Mos | Sev | Stp | War,
            Power::Turkey => Ank | Con | Smy,
        }
    }
}
