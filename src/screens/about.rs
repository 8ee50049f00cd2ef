//! The About page, which shows the app's version, its promise to the player and its licences.

use super::toolkit::{Context, Navigation, NoAction, Screen, Ui};

const LICENCE: &str = include_str!("../../LICENSE");

pub(super) struct About;

impl Screen for About {
    type Action = NoAction;

    fn draw(&mut self, ui: &mut Ui<NoAction>, _: &mut Context) {
        ui.page(ui.word("title.about"), |ui, column| {
            let name = ui.word("app.name");
            ui.section(column, &format!("{name} {}", env!("CARGO_PKG_VERSION")));
            ui.prose_for(column, "about.promise");
            ui.section_for(column, "about.licences");
            for key in [
                "about.own",
                "about.fonts",
                "about.libraries",
                "about.translations",
            ] {
                ui.prose_for(column, key);
            }
            for paragraph in LICENCE.replace('\r', "").split("\n\n") {
                ui.prose(column, paragraph.replace('\n', " ").trim());
            }
        });
    }

    fn act(&mut self, action: NoAction, _: &mut Context) -> Navigation {
        match action {}
    }
}
