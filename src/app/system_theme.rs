//! On Linux the windowing library reports no theme, so the desktop is asked directly.

use eframe::egui::Context;

#[cfg(target_os = "linux")]
pub(super) fn follow(context: &Context) {
    use eframe::egui::Theme;

    let context = context.clone();
    let apply = move |mode| {
        // A desktop that states no preference, as GNOME does by default, is light.
        let theme = if mode == dark_light::Mode::Dark { Theme::Dark } else { Theme::Light };
        context.options_mut(|options| options.fallback_theme = theme);
        context.request_repaint();
    };
    // With no thread or no answer, the theme stays dark, and the View menu still offers the other.
    let _ = std::thread::Builder::new().spawn(move || -> Result<(), dark_light::Error> {
        apply(dark_light::detect()?);
        for mode in dark_light::subscribe()?.iter() {
            apply(mode);
        }
        Ok(())
    });
}

#[cfg(not(target_os = "linux"))]
pub(super) fn follow(_: &Context) {}
