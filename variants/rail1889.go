package variants

// BeginnerGame is the optional rule of 1889.
const BeginnerGame Flag = "beginner_game"

func init() {
	registerRail(Title{Name: "1889", Label: "1889", Revision: 1, MinPlayers: 2, MaxPlayers: 6, switches: switches1889}, needs1889)
}

func switches1889() []Switch {
	return railSwitches(sellRestriction(FirstShareRound), siteQuirks(),
		BeginnerGame.declare(false, "There is no auction: each player is dealt one private without powers, and there are more tiles."),
	)
}

func needs1889(s *Setup, r *Rail) error {
	if err := needsOption(s, r, BeginnerGame); err != nil || !s.Rules.On(BeginnerGame) {
		return err
	}
	const key = "options.beginner_game.privates"
	dealt := r.Option(string(BeginnerGame)).Privates
	if err := counted(key, len(dealt), len(s.Players), len(r.Privates)); err != nil {
		return err
	}
	for _, p := range dealt {
		if err := within(below(key, string(p.ID))+".price", p.Price, 0, r.Seating(len(s.Players)).Cash); err != nil {
			return err
		}
	}
	return nil
}
