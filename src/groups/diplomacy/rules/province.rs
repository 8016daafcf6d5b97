//! The provinces of the standard map.

use enumset::{EnumSet, EnumSetType, enum_set};

#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
#[enumset(repr = "u128")]
#[rustfmt::skip]
pub(crate) enum Province {
    Adr, Aeg, Alb, Ank, Apu, Arm, Bal, Bar, Bel, Ber, Bla, Boh, Bot, Bre, Bud, Bul, Bur, Cly, Con,
    Den, Eas, Edi, Eng, Fin, Gal, Gas, Gre, Hel, Hol, Ion, Iri, Kie, Lon, Lvn, Lvp, Lyo, Mao, Mar,
    Mos, Mun, Naf, Nao, Nap, Nth, Nwg, Nwy, Par, Pic, Pie, Por, Pru, Rom, Ruh, Rum, Ser, Sev, Sil,
    Ska, Smy, Spa, Stp, Swe, Syr, Tri, Tun, Tus, Tyr, Tys, Ukr, Ven, Vie, Wal, War, Wes, Yor,
}

pub(crate) type Provinces = EnumSet<Province>;

pub(crate) const PROVINCES: usize = 75;

#[rustfmt::skip]
const NAMES: [&str; PROVINCES] = [
    "Adriatic Sea", "Aegean Sea", "Albania", "Ankara", "Apulia", "Armenia",
    "Baltic Sea", "Barents Sea", "Belgium", "Berlin", "Black Sea", "Bohemia",
    "Gulf of Bothnia", "Brest", "Budapest", "Bulgaria", "Burgundy", "Clyde",
    "Constantinople", "Denmark", "Eastern Mediterranean", "Edinburgh", "English Channel", "Finland",
    "Galicia", "Gascony", "Greece", "Helgoland Bight", "Holland", "Ionian Sea",
    "Irish Sea", "Kiel", "London", "Livonia", "Liverpool", "Gulf of Lyon",
    "Mid-Atlantic Ocean", "Marseilles", "Moscow", "Munich", "North Africa", "North Atlantic Ocean",
    "Naples", "North Sea", "Norwegian Sea", "Norway", "Paris", "Picardy",
    "Piedmont", "Portugal", "Prussia", "Rome", "Ruhr", "Rumania",
    "Serbia", "Sevastopol", "Silesia", "Skagerrak", "Smyrna", "Spain",
    "St Petersburg", "Sweden", "Syria", "Trieste", "Tunis", "Tuscany",
    "Tyrolia", "Tyrrhenian Sea", "Ukraine", "Venice", "Vienna", "Wales",
    "Warsaw", "Western Mediterranean", "Yorkshire",
];

use Province::*;

#[rustfmt::skip]
pub(crate) const SEAS: Provinces = enum_set!(
    Adr | Aeg | Bal | Bar | Bla | Bot | Eas | Eng | Hel | Ion | Iri | Lyo | Mao | Nao | Nth | Nwg | Ska | Tys | Wes
);

#[rustfmt::skip]
pub(crate) const CENTRES: Provinces = enum_set!(
    Ank | Bel | Ber | Bre | Bud | Bul | Con | Den | Edi | Gre | Hol | Kie | Lon | Lvp | Mar | Mos | Mun
        | Nap | Nwy | Par | Por | Rom | Rum | Ser | Sev | Smy | Spa | Stp | Swe | Tri | Tun | Ven | Vie | War
);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Coast {
    #[strum(serialize = "NC")]
    North,
    #[strum(serialize = "EC")]
    East,
    #[strum(serialize = "SC")]
    South,
}

impl Province {
    /// In English.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn is_sea(self) -> bool {
        SEAS.contains(self)
    }

    /// Empty unless a fleet must choose between two.
    pub fn coasts(self) -> &'static [Coast] {
        match self {
            Spa | Stp => &[Coast::North, Coast::South],
            Bul => &[Coast::East, Coast::South],
            _ => &[],
        }
    }
}
