//! Opens the window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::egui::{IconData, ViewportBuilder};

use super::App;
use super::picker::FileDialogs;
use crate::editor::{Editor, Folders, Settings};

const ADVICE: &str = "The editor needs a desktop with OpenGL. On Debian or Ubuntu, these packages provide the rest:\n  \
    sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libgl1 libegl1 libgl1-mesa-dri\n\
    The commands listed by `sugarfall --help` need none of this.";

/// Runs the editor until its window closes. `begin` may open something in it first.
pub(crate) fn launch(begin: impl FnOnce(&mut Editor)) -> Result<(), String> {
    let is_set =
        |name| std::env::var_os(name).map(PathBuf::from).is_some_and(|value| !value.as_os_str().is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display to open the editor on. Start it from a desktop, or see \
            `sugarfall --help` for the commands that need none."
            .to_owned());
    }
    let folders = Folders::of_user();
    let mut viewport = ViewportBuilder::default()
        .with_title("Sugarfall")
        .with_app_id("sugarfall")
        .with_inner_size(Settings::load(&folders).unwrap_or_default().window)
        .with_min_inner_size(Settings::SMALLEST_WINDOW);
    if let Some(icon) = crate::render::icon(128) {
        viewport = viewport.with_icon(IconData {
            width: icon.width(),
            height: icon.height(),
            rgba: icon.take_demultiplied(),
        });
    }

    // The windowing libraries panic when a system library is missing. Until the window is open, that is advice.
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Relaxed) {
            report(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let create = |creation: &eframe::CreationContext<'_>| {
            IS_OPEN.store(true, Relaxed);
            let mut app = App::new(&creation.egui_ctx, folders, FileDialogs::System);
            begin(&mut app.editor);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native(
            "Sugarfall",
            eframe::NativeOptions { viewport, ..Default::default() },
            Box::new(create),
        )
    }));
    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        // The windowing library puts the place in its own source before the cause.
        Ok(Err(error)) => error.to_string().rsplit(": ").next().unwrap_or_default().to_owned(),
        Err(panic) if IS_OPEN.load(Relaxed) => panic::resume_unwind(panic),
        Err(panic) => panic
            .downcast::<String>()
            .map_or_else(|_| "a system library is missing".to_owned(), |message| *message),
    };
    Err(format!("the window could not be opened: {cause}\n{ADVICE}"))
}
