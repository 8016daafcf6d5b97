//! A game as it is stored: its variant, its start and its moves.

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: String,
    /// `None` for the opening position.
    pub start: Option<String>,
    /// From `Kind::deal`. It may be secret.
    pub deal: Option<String>,
    pub moves: Vec<String>,
}

impl Setup {
    pub fn new(variant: &str, start: Option<String>) -> Setup {
        Setup {
            variant: variant.to_owned(),
            start,
            ..Setup::default()
        }
    }
}

impl std::fmt::Debug for Setup {
    /// Without the deal, which must reach no log.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (variant, start) = (&self.variant, self.start.as_deref().unwrap_or("the start"));
        write!(out, "{variant} from {start}: {}", self.moves.join(" "))
    }
}
