//! Who is playing in this tab, which a reload must not change whatever other tabs have done.

use super::dom::window;
use crate::app::Name;

#[derive(Default)]
pub struct Tab(Option<Name>);

impl Tab {
    /// Who was playing before the page was reloaded.
    pub fn player() -> Option<Name> {
        window().history().ok()?.state().ok()?.as_string()?.parse().ok()
    }

    pub fn note(&mut self, player: Name) {
        if self.0.replace(player) != Some(player) {
            // Without it, a reload goes to whoever played last.
            let _ =
                window().history().and_then(|tab| tab.replace_state(&player.as_str().into(), ""));
        }
    }
}
