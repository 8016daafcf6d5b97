//! One language's `messages.ftl`, in [Fluent](https://projectfluent.org).

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(super) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// The files are built in, and a test reads them all.
    #[expect(clippy::expect_used)]
    pub fn parse(code: &str, source: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
        // The isolation marks would end up in labelled lines, and no language here needs them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("a Fluent file");
        bundle.add_resource(resource).expect("each message once");
        Catalogue(bundle)
    }

    /// `None` if this catalogue lacks the message.
    pub fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}
