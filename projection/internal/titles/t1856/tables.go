package t1856

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// maxRights is the most kinds of right that a variant may have.
const maxRights = 4

// tables are the title's own tables of the TOML, which explains them.
type tables struct {
	starts       []start
	escrowAfter  events.Percent
	loans        parts.BankLoans
	loansUntil   string
	rights       []right
	destinations map[events.Company]destination
	towns        struct {
		FromPhase  string                        `toml:"from_phase"`
		ReplacedBy map[events.Tile][]events.Tile `toml:"replaced_by"`
	}
	national struct {
		Company       events.Company   `toml:"company"`
		TrainLimit    int              `toml:"train_limit"`
		LowestPrice   events.Money     `toml:"lowest_price"`
		BuysAbove     events.Money     `toml:"buys_above"`
		TradesInAbove events.Money     `toml:"trades_in_above"`
		CertLimits    map[string][]int `toml:"cert_limits"`
	}
}

type start struct {
	Train   events.Train   `toml:"id"`
	Percent events.Percent `toml:"percent"`
	Capital capital        `toml:"capital"`
}

type right struct {
	ID      string         `toml:"id"`
	Private events.Private `toml:"private"`
	Hexes   []events.Hex   `toml:"hexes"`
	Amount  events.Money   `toml:"amount"`
	Price   events.Money   `toml:"price"`
	Limit   int            `toml:"limit"`
}

type destination struct {
	From events.Hex   `toml:"from"`
	To   []events.Hex `toml:"to"`
}

func readTables(s *rail.Setup) (*tables, error) {
	t, spec := &tables{loans: parts.BankLoans{Kind: "loan"}}, s.Spec
	if err := cmp.Or(
		spec.Table("starts", &t.starts), spec.Table("escrow_after_percent", &t.escrowAfter), spec.Table("loans", &t.loans),
		spec.Table("rights", &t.rights), spec.Table("destinations", &t.destinations), spec.Table("towns", &t.towns),
		spec.Table("loans_until_phase", &t.loansUntil), spec.Table("national", &t.national),
	); err != nil {
		return t, err
	}
	return t, cmp.Or(t.check(s), parts.CheckPhases(s, "loans_until_phase", t.loansUntil), parts.CheckPhases(s, "towns.from_phase", t.towns.FromPhase))
}

func (t *tables) check(s *rail.Setup) error {
	unsound := func(row start) bool {
		return row.Train == "" || !slices.Contains([]capital{escrow, incremental, full}, row.Capital)
	}
	i := slices.IndexFunc(s.Spec.Companies, func(c variants.RailCompany) bool { return c.ID == t.national.Company })
	switch {
	case len(t.starts) == 0 || slices.ContainsFunc(t.starts, unsound):
		return &variants.Error{Key: "starts", Problem: `it needs rows, each with a train and a capital of "escrow", "incremental" or "full"`}
	case len(t.rights) > maxRights:
		return &variants.Error{Key: "rights", Problem: fmt.Sprintf("there may be at most %d kinds", maxRights)}
	case t.loans.Amount <= t.loans.Interest || t.loans.Interest < 1:
		return &variants.Error{Key: "loans.interest", Problem: "it has to be at least 1, and less than the amount of a loan"}
	case i < 0 || !slices.Equal(s.Spec.CertificatesOf(&s.Spec.Companies[i]), certificateSizes(fewShares)):
		return &variants.Error{Key: "national.company", Problem: "it has to be a company with one certificate of 20% and eight of 10%"}
	case t.national.TrainLimit < 1:
		return &variants.Error{Key: "national.train_limit", Problem: "it has to be at least 1"}
	case len(t.national.CertLimits[s.Seating.ID]) == 0:
		return &variants.Error{Key: "national.cert_limits", Problem: "it has no limits for " + s.Seating.ID + " players"}
	}
	return nil
}

// hexesOf finds the hexes that a table names.
func hexesOf(g *rail.Game, ids []events.Hex) []track.Hex {
	hexes := make([]track.Hex, len(ids))
	for i, id := range ids {
		hexes[i], _ = g.Map.FindHex(id)
	}
	return hexes
}
