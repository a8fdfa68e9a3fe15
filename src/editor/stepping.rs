//! Moving along the timeline. Nothing here changes the document.

use std::sync::Arc;

use super::Editor;
use super::playback::Playback;
use crate::puzzle::Game;

impl Editor {
    pub(crate) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn work_out_cascade(&mut self) {
        let puzzle = self.preview().cloned().map_or_else(|| Arc::clone(self.document.puzzle()), Arc::new);
        let game = self.game_job.run(self.is_quick(), move |job| Game::new_watched(&puzzle, job));
        self.set_game(game.flatten());
    }

    pub(super) fn set_game(&mut self, game: Option<Game>) {
        self.game = game;
        self.restart();
    }

    pub(crate) fn last_moment(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.moment_count() - 1)
    }

    pub(crate) fn go_to(&mut self, index: usize) {
        self.put_down_gesture();
        self.is_welcoming = false;
        self.playback.pause();
        if let Some(game) = &self.game {
            self.playback.go_to(game, index, self.settings.motion);
        }
    }

    pub(crate) fn step(&mut self, by: isize) {
        self.go_to(self.playback.cursor().saturating_add_signed(by));
    }

    /// Plays from the cursor, or from the start if that is at the end; or pauses.
    pub(crate) fn toggle_playing(&mut self) {
        let (cursor, was_playing) = (self.playback.cursor(), self.playback.is_playing());
        self.go_to(if cursor == self.last_moment() && !was_playing { 0 } else { cursor });
        if !was_playing && self.last_moment() > 0 {
            self.playback.play();
        }
    }
}
