"""What every feature stands on: keys, frames, workers, panes and dialogs."""
