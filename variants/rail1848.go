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
		BoEFreeTrading.declare(false, "Bank of England shares may be bought back in the same round, and have no holding limit.").ruling(),
		FirstForcedLoanTwo.declare(true, "A forced loan that is the first loan of the turn costs two cells, not three.").importedFlag(false).ruling(),
		ExportBeforePermanents.declare(true, "A receivership removes a permanent train even while 2s, 3s or 4s are on sale.").ruling(),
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
