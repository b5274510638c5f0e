package t1880

import (
	"cmp"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// The events that trains set off.
const (
	allSharesOnSale  = "all_shares_on_sale"
	secondCapitalDue = "second_capital"
	tokenCostsDouble = "token_costs_double"
)

// tables are the title's own tables, whose keys its TOML explains.
type tables struct {
	// phases are by index.
	phases   []phaseRules
	charters struct {
		Slots        int              `toml:"slots"`
		Presidencies []presidency     `toml:"presidencies"`
		HeldBack     int              `toml:"held_back"`
		TwoYellow    []events.Company `toml:"two_yellow"`
	}
	selling struct {
		Fee     events.Money   `toml:"fee_per_share"`
		Largest events.Percent `toml:"largest_percent"`
	}
	investors struct {
		StopIn       string       `toml:"stop_in_phase"`
		OwnerBonus   events.Money `toml:"owner_bonus"`
		OwnerPercent events.Money `toml:"owner_percent"`
	}
	course struct {
		LastTrain   events.Train `toml:"last_train"`
		FinalTurns  int          `toml:"final_turns"`
		Interest    events.Money `toml:"interest_percent"`
		FallingLots int          `toml:"falling_lots"`
	}
	building struct {
		SecondBest   map[events.Tile]events.Tile `toml:"second_best"`
		RouteBonuses []routeBonus                `toml:"route_bonuses"`
	}
}

type phaseRules struct {
	Permit    string         `toml:"permit"`
	Float     events.Percent `toml:"float_percent"`
	TwoYellow bool           `toml:"two_yellow"`
	Communism bool           `toml:"communism"`
}

type presidency struct {
	Percent events.Percent `toml:"percent"`
	Permits []string       `toml:"permits"`
}

type routeBonus struct {
	Name   string       `toml:"name"`
	Hexes  []events.Hex `toml:"hexes"`
	Amount events.Money `toml:"amount"`
}

// maxSlots and maxRouteBonuses keep the list of moves and the search for the best run short.
const maxSlots, maxRouteBonuses = variants.MaxCompanies, 4

func phaseOf(g *rail.Game) *phaseRules { return &tablesOf(g).phases[g.PhaseIndex] }

func readTables(s *rail.Setup) (*tables, error) {
	box, spec := new(tables), s.Spec
	err := cmp.Or(spec.Table("charters", &box.charters), spec.Table("selling", &box.selling), spec.Table("investors", &box.investors),
		spec.Table("course", &box.course), spec.Table("building", &box.building), box.readPhases(s), markBonuses(s))
	switch {
	case err != nil:
		return nil, err
	case box.charters.Slots < 1 || box.charters.Slots > maxSlots:
		return nil, parts.BadKey("charters.slots", "must be from 1 to %d", maxSlots)
	case box.investors.OwnerPercent > 100:
		return nil, parts.BadKey("investors.owner_percent", "must be from 0 to 100")
	case box.course.Interest > 100:
		return nil, parts.BadKey("course.interest_percent", "must be from 0 to 100")
	case s.Train(box.course.LastTrain) == nil:
		return nil, parts.BadKey("course.last_train", "must name a train")
	case len(box.building.RouteBonuses) > maxRouteBonuses:
		return nil, parts.BadKey("building.route_bonuses", "there may be at most %d", maxRouteBonuses)
	}
	return box, cmp.Or(parts.CheckPhases(s, "investors.stop_in_phase", box.investors.StopIn), box.checkPresidencies(spec), checkGifts(s))
}

func (box *tables) readPhases(s *rail.Setup) error {
	var byName map[string]phaseRules
	if err := s.Spec.Table("phase_rules", &byName); err != nil {
		return err
	}
	for _, phase := range s.Spec.Phases {
		rules := byName[phase.ID]
		if len(rules.Permit) != 1 {
			return parts.BadKey("phase_rules."+phase.ID+".permit", "must be one letter")
		}
		box.phases = append(box.phases, rules)
		delete(byName, phase.ID)
	}
	for name := range byName {
		return parts.CheckPhases(s, "phase_rules", name)
	}
	return nil
}

// markBonuses writes the bonuses on the cells of the chart.
func markBonuses(s *rail.Setup) error {
	var bonus struct {
		ByColumn []events.Money `toml:"by_column"`
		Top      events.Money   `toml:"top"`
	}
	err := s.Spec.Table("chart_bonus", &bonus)
	for row := range s.Spec.Chart.Rows {
		for column, amount := range bonus.ByColumn {
			if cell := s.Chart.At(variants.Cell{row, column}); cell != nil {
				cell.Bonus = amount
			}
		}
	}
	if top := s.Chart.At(variants.Cell{0, len(strings.Fields(s.Spec.Chart.Rows[0])) - 1}); top != nil {
		top.Bonus = max(top.Bonus, bonus.Top)
	}
	return err
}

// checkPresidencies makes sure that each size can be made up of every company's certificates.
func (box *tables) checkPresidencies(spec *variants.Rail) error {
	const key = "charters.presidencies"
	sizes := box.charters.Presidencies
	if len(sizes) == 0 || slices.ContainsFunc(sizes, func(p presidency) bool { return len(p.Permits) == 0 || slices.Contains(p.Permits, "") }) {
		return parts.BadKey(key, "needs at least one size, and each size its permits")
	}
	for i := range spec.Companies {
		certs := spec.CertificatesOf(&spec.Companies[i])
		if len(certs) == 1 {
			continue
		}
		if share := certs[1]; certs[0] != sizes[0].Percent || slices.Max(certs[1:]) != slices.Min(certs[1:]) ||
			slices.ContainsFunc(sizes, func(p presidency) bool {
				return p.Percent < certs[0] || p.Percent >= 100 || (p.Percent-certs[0])%share != 0
			}) {
			return parts.BadKey(key, "the first must be the size of %s's president's certificate, and the others that and some of its shares, which have to be alike",
				spec.Companies[i].ID)
		}
	}
	return nil
}

// checkGifts makes sure that a private which starts a company can do so.
func checkGifts(s *rail.Setup) error {
	var given []events.Company
	for _, p := range s.Spec.Privates {
		for _, power := range p.Powers {
			if power.Type != startsCompany {
				continue
			}
			i := slices.IndexFunc(s.Spec.Companies, func(c variants.RailCompany) bool { return c.ID == power.Company })
			if i < 0 || len(s.Spec.CertificatesOf(&s.Spec.Companies[i])) == 1 || parCell(s, power.Par) == nil || len(given) > 0 {
				return parts.BadKey("privates."+string(p.ID)+".powers", "only one private may start a company, and it needs a company with shares and a par price")
			}
			given = append(given, power.Company)
		}
	}
	return nil
}

// parCell is the par cell of a price, or nil.
func parCell(s *rail.Setup, price events.Money) *rail.Cell {
	for _, par := range s.Spec.Chart.Par {
		if cell := s.Chart.At(par.Cell); cell.Price == price {
			return cell
		}
	}
	return nil
}
