//! The labelled texts in `tests/wording`, which train and measure the reader. Their README describes the format.

mod case;
#[cfg(feature = "tools")]
mod examples;
mod score;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
mod variations;

#[cfg(feature = "tools")]
pub(crate) use examples::write_examples;
#[cfg(feature = "tools")]
pub(crate) use score::Score;
