package variants

// The optional rules of 1830.
const (
	MultipleBrownFromIPO Flag = "multiple_brown_from_ipo"
	Optional6Train       Flag = "optional_6_train"
)

func init() {
	registerRail(Title{Name: "1830", Label: "1830", Revision: 1, MinPlayers: 2, MaxPlayers: 6, switches: switches1830},
		func(s *Setup, r *Rail) error { return needsOption(s, r, Optional6Train) })
}

func switches1830() []Switch {
	return railSwitches(sellRestriction(FirstRound).imported(FirstShareRound), siteQuirks(),
		MultipleBrownFromIPO.declare(false, "Several brown-zone shares bought in one turn may come from the IPO as well as the pool."),
		Optional6Train.declare(false, "The bank has a third 6 train."),
	)
}
