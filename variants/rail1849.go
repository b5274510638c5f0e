package variants

import "cmp"

// The house rules and optional rules of 1849.
const (
	HeirPicksSwap          Flag = "heir_picks_swap"
	LeaverScoresZero       Flag = "leaver_scores_zero"
	SIGIHalvesDual         Flag = "sigi_halves_dual"
	DelayIFT               Flag = "delay_ift"
	Reduced4PCorps         Flag = "reduced_4p_corps"
	AcquiringStationTokens Flag = "acquiring_station_tokens"
)

func init() {
	registerRail(Title{Name: "1849", Label: "1849", Revision: 1, MinPlayers: 3, MaxPlayers: 5, switches: switches1849}, needs1849)
}

func switches1849() []Switch {
	return railSwitches(sellRestriction(FirstShareRound).ruling(), siteQuirks(),
		HeirPicksSwap.declare(false, "The new president decides which certificates to give for the presidency. Off: the old one does.").ruling(),
		LeaverScoresZero.declare(true, "Leaving the game fixes a score at 0, whatever loans and privates remain.").importedFlag(false).ruling(),
		SIGIHalvesDual.declare(false, "SIGI's discount covers dual gauge too.").ruling(),
		DelayIFT.declare(false, "IFT is never among the first three companies of the drawn order."),
		Reduced4PCorps.declare(false, "Four players use five companies instead of six, with a lower certificate limit."),
		AcquiringStationTokens.declare(false, "From phase 6H companies may buy each other's stations, one a turn."),
	)
}

func needs1849(s *Setup, r *Rail) error {
	return cmp.Or(
		needsOption(s, r, Reduced4PCorps),
		needsOption(s, r, AcquiringStationTokens),
		r.checkCompanyOrder(),
		needsIDs("hexes", namesOf(r.Hexes), "B14"),
	)
}

// checkCompanyOrder refuses a fixed order that does not name each company once.
func (r *Rail) checkCompanyOrder() error {
	const key = "company_order"
	if len(r.CompanyOrder) == 0 {
		return nil
	}
	all := namesOf(r.Companies)
	return cmp.Or(respell(key, "company", r.CompanyOrder, all), counted(key, len(r.CompanyOrder), len(all), len(all)), needsIDs(key, r.CompanyOrder, all...))
}
