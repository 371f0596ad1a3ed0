"""The longer commands of the main screen, which ask questions or wait for slow work."""
