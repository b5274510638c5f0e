package variants

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
)

// releasedChecks refuse a setup that lacks what the rules of a title of the first
// release count on. A later title checks its own tables as its game is opened.
var releasedChecks = map[events.Title]func(*Setup, *Rail) error{
	"1830": func(s *Setup, r *Rail) error { return needsOption(s, r, Optional6Train) },
	"1848": needs1848,
	"1849": needs1849,
	"1854": needs1854,
	"1889": needs1889,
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

func needs1854(s *Setup, r *Rail) error {
	seating, split := r.Seating(len(s.Players)), r.ShareSplit
	err := cmp.Or(
		counted(below("players", seating.ID)+".cert_limit_by_splits", len(seating.CertLimitBySplits), 1, MaxCompanies),
		checkCertificates("share_split.certificates_after", split.CertificatesAfter),
	)
	if err == nil && seating.CertLimitBySplits[0] != seating.CertLimit {
		err = invalid(below("players", seating.ID), "cert_limit_by_splits must begin with cert_limit, the limit before any split: change both")
	}
	if multiple := s.Rules.Number(LocalPublicValueMultiple); multiple != 1 && multiple != 5 {
		err = cmp.Or[error](err, unknown(below("rules", string(LocalPublicValueMultiple)), "choice", fmt.Sprint(multiple), []string{"1", "5"}))
	}
	for _, number := range split.NewCertificates {
		err = cmp.Or(err, within("share_split.new_certificates", number, 1, len(split.CertificatesAfter)-1))
	}
	kinds := map[CompanyKind]int{}
	for i := range r.Companies {
		c := &r.Companies[i]
		kinds[c.Kind]++
		if want := map[CompanyKind]int{LocalCompany: 1, LocalPublicCompany: 2}[c.Kind]; want > 0 {
			err = cmp.Or(err, counted(below("companies", string(c.ID))+".certificates", len(r.CertificatesOf(c)), want, want))
		}
		if before := len(r.CertificatesOf(c)); c.Kind == MajorCompany && before+len(split.NewCertificates) != len(split.CertificatesAfter) {
			err = cmp.Or[error](err, invalid("share_split", "needs one certificate for each of %s's %d and each new one", c.ID, before))
		}
	}
	if kinds[LocalCompany] != 2*kinds[LocalPublicCompany] {
		err = cmp.Or[error](err, invalid("companies", "needs one local public for every two locals"))
	}
	return err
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

// needsOption refuses an optional rule that is on without its figures.
func needsOption(s *Setup, r *Rail, key Flag) error {
	if s.Rules.On(key) && r.Option(string(key)) == nil {
		return invalid("options", "needs an entry for %s, which is on", key)
	}
	return nil
}

// needsIDs refuses a list that lacks an entry which a title's rules name.
func needsIDs(key string, have []string, need ...string) error {
	for _, id := range need {
		if !slices.Contains(have, id) {
			return invalid(key, "needs the entry %q, which this title's rules name", id)
		}
	}
	return nil
}
