"""What every procedure rests on: state, prompts, offers, dice and pictures."""
