//! Counts the nodes of a search, and asks now and then whether it must stop.

/// Often enough to stop within a millisecond, seldom enough to cost nothing.
const NODES_BETWEEN_POLLS: u64 = 256;

/// Asked every fraction of a millisecond during a search.
pub(crate) type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

/// The search ran out of time, or of the nodes allowed for this step.
pub(crate) struct Halted;

pub(crate) struct Clock<'a> {
    pub nodes: u64,
    /// Whether `should_stop` has said so.
    pub has_stopped: bool,
    next_poll: u64,
    should_stop: ShouldStop<'a>,
}

impl<'a> Clock<'a> {
    pub fn new(should_stop: ShouldStop<'a>) -> Clock<'a> {
        Clock {
            nodes: 0,
            has_stopped: false,
            next_poll: NODES_BETWEEN_POLLS,
            should_stop,
        }
    }

    pub fn tick(&mut self) -> Result<(), Halted> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_BETWEEN_POLLS;
            self.has_stopped = self.has_stopped || (self.should_stop)();
        }
        if self.has_stopped {
            Err(Halted)
        } else {
            Ok(())
        }
    }
}
