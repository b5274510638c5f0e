package variants

import "cmp"

// The house rules of 1848.
const (
	Par60                  Flag = "par_60"
	BoEFreeTrading         Flag = "boe_free_trading"
	FirstForcedLoanTwo     Flag = "first_forced_loan_two"
	ExportBeforePermanents Flag = "export_before_permanents"
)

func init() {
	registerRail(Title{Name: "1848", Label: "1848", Revision: 1, MinPlayers: 3, MaxPlayers: 6, switches: switches1848}, needs1848)
}

func switches1848() []Switch {
	return railSwitches(sellRestriction(FirstShareRound).ruling(), siteQuirks(),
		Par60.declare(false, "60 is a fifth par price.").ruling(),
		BoEFreeTrading.declare(false, "A player may hold all of the Bank of England, and buy its shares in the round of selling some.").ruling(),
		FirstForcedLoanTwo.declare(true, "The turn's first loan drops the price two cells even if it is forced. Off: three.").importedFlag(false).ruling(),
		ExportBeforePermanents.declare(true, "Unsold 2s, 3s and 4s do not save a permanent train from leaving with a receivership.").ruling(),
	)
}

func needs1848(s *Setup, r *Rail) error {
	seating, bank := r.Seating(len(s.Players)), r.BankOfEngland
	grid, err := r.Chart.Grid()
	return cmp.Or(err,
		needsIDs("companies", namesOf(r.Companies), "BOE", "COM"),
		counted(below("players", seating.ID)+".cert_limit_after_receiverships", len(seating.CertLimitAfterReceiverships), 1, MaxCompanies),
		onChart("bank_of_england.start_cell", bank.StartCell, grid),
		within("bank_of_england.loans", bank.Loans, 0, maxCopies),
		within("bank_of_england.loan_amount", bank.LoanAmount, 1, maxFigure),
		within("bank_of_england.cash", int64(bank.Cash), int64(bank.Loans)*int64(bank.LoanAmount), maxFigure),
	)
}
