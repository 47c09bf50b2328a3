"""Computer players: a view and events in, a move out. Pure; they never see the state."""
